<?xml version="1.0" encoding="UTF-8"?>
<!-- A SIPp caller who lives in 98052. It reads each prompt from an INFO request, and answers in G.711 over RTP. -->
<scenario name="ZIP code caller">
  <send><![CDATA[
    INVITE sip:ivr@[remote_ip]:[remote_port] SIP/2.0
    Via: SIP/2.0/UDP [local_ip]:[local_port];branch=[branch]
    From: <sip:caller@[local_ip]>;tag=[pid]
    To: <sip:ivr@[remote_ip]>
    Call-ID: [call_id]
    CSeq: 1 INVITE
    Contact: <sip:caller@[local_ip]:[local_port]>
    Max-Forwards: 70
    Content-Type: application/sdp
    Content-Length: [len]

    v=0
    o=- 1 1 IN IP4 [media_ip]
    s=-
    c=IN IP4 [media_ip]
    t=0 0
    m=audio [rtpstream_audio_port] RTP/AVP 0
  ]]></send>
  <recv response="200"/>
  <send><![CDATA[
    ACK sip:ivr@[remote_ip]:[remote_port] SIP/2.0
    Via: SIP/2.0/UDP [local_ip]:[local_port];branch=[branch]
    [last_From:]
    [last_To:]
    Call-ID: [call_id]
    CSeq: 1 ACK
    Max-Forwards: 70
    Content-Length: 0
  ]]></send>

  <label id="listen"/>
  <!-- A variable keeps an earlier match until it is cleared. -->
  <nop>
    <action>
      <assign assign_to="is_greeting" value="0"/>
      <assign assign_to="is_question" value="0"/>
      <assign assign_to="is_right" value="0"/>
    </action>
  </nop>
  <recv request="BYE" optional="true" next="hang_up"/>
  <recv request="INFO">
    <action>
      <ereg regexp="your ZIP code" search_in="body" assign_to="is_greeting"/>
      <ereg regexp="Did you say" search_in="body" assign_to="is_question"/>
      <ereg regexp="9 8 0 5 2" search_in="body" assign_to="is_right"/>
    </action>
  </recv>
  <send><![CDATA[
    SIP/2.0 200 OK
    [last_Via:]
    [last_From:]
    [last_To:]
    [last_Call-ID:]
    [last_CSeq:]
    Content-Length: 0
  ]]></send>
  <nop condexec="is_greeting" test="is_greeting" next="listen"><action><exec rtp_stream="first.ulaw,1,0"/></action></nop>
  <nop condexec="is_right" test="is_right" next="listen"><action><exec rtp_stream="yes.ulaw,1,0"/></action></nop>
  <nop condexec="is_question" test="is_question" next="listen"><action><exec rtp_stream="no.ulaw,1,0"/></action></nop>
  <nop next="listen"><action><exec rtp_stream="zip.ulaw,1,0"/></action></nop>

  <label id="hang_up"/>
  <send><![CDATA[
    SIP/2.0 200 OK
    [last_Via:]
    [last_From:]
    [last_To:]
    [last_Call-ID:]
    [last_CSeq:]
    Content-Length: 0
  ]]></send>
</scenario>
