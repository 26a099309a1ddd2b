"""Just enough SIP to answer one G.711 call on loopback. A real deployment leaves this to its PBX."""

import re
import socket
import uuid
from email.message import Message
from email.parser import Parser

HOST = "127.0.0.1"


class Line:
    def __init__(self, sip_port: int, rtp_port: int) -> None:
        self.socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self.socket.bind((HOST, sip_port))
        self.address = f"{HOST}:{self.socket.getsockname()[1]}"
        self.rtp_port = rtp_port
        self.tag = uuid.uuid4().hex
        self.invite = Message()
        self.caller = (HOST, 0)
        self.caller_rtp_port = 0
        self.sequence = 0

    def receive(self) -> str | None:
        """Answers one message. Returns its method if it is a request that belongs to the call."""
        packet, sender = self.socket.recvfrom(65535)
        start, _, rest = packet.decode(errors="replace").partition("\r\n")
        method, request = start.partition(" ")[0], Parser().parsestr(rest)
        if method == "SIP/2.0" or not all(name in request for name in ("Via", "From", "To", "Call-ID", "CSeq")):
            return None
        if method == "INVITE" and not self.invite:
            offer = re.search(r"^m=audio (\d+) RTP/AVP\b.* 0\b", rest, re.MULTILINE)
            if not offer:
                self.respond(request, sender, "488 Not Acceptable Here")
                return None
            self.invite, self.caller, self.caller_rtp_port = request, sender, int(offer[1])
        is_ours = request["Call-ID"] == self.invite["Call-ID"]
        if method != "ACK":
            body = self.description() if is_ours and method == "INVITE" else ""
            self.respond(request, sender, "200 OK" if is_ours else "486 Busy Here", body)
        return method if is_ours else None

    def description(self) -> str:
        lines = [
            "v=0",
            f"o=- 1 1 IN IP4 {HOST}",
            "s=-",
            f"c=IN IP4 {HOST}",
            "t=0 0",
            f"m=audio {self.rtp_port} RTP/AVP 0",
        ]
        return "".join(line + "\r\n" for line in lines)

    def tagged(self, party: str) -> str:
        return party if ";tag=" in party else f"{party};tag={self.tag}"

    def respond(self, request: Message, sender: tuple[str, int], status: str, body: str = "") -> None:
        head = [f"SIP/2.0 {status}", f"To: {self.tagged(request['To'])}"]
        head += [
            f"{name}: {value}" for name in ("Via", "From", "Call-ID", "CSeq") for value in request.get_all(name, [])
        ]
        self.send(sender, head, "application/sdp", body)

    def request(self, method: str, text: str = "") -> None:
        self.sequence += 1
        contact = re.search(r"sip:[^>;\s]+", self.invite.get("Contact", ""))
        head = [
            f"{method} {contact[0] if contact else f'sip:{HOST}:{self.caller[1]}'} SIP/2.0",
            f"Via: SIP/2.0/UDP {self.address};branch=z9hG4bK{uuid.uuid4().hex}",
            f"From: {self.tagged(self.invite['To'])}",
            f"To: {self.invite['From']}",
            f"Call-ID: {self.invite['Call-ID']}",
            f"CSeq: {self.sequence} {method}",
            "Max-Forwards: 70",
        ]
        self.send(self.caller, head, "text/plain", text)

    def send(self, to: tuple[str, int], head: list[str], content_type: str, body: str) -> None:
        head = [*head, f"Contact: <sip:ivr@{self.address}>", f"Content-Length: {len(body.encode())}"]
        if body:
            head.append(f"Content-Type: {content_type}")
        self.socket.sendto("\r\n".join([*head, "", body]).encode(), to)
