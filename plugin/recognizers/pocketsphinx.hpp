#pragma once

#include <gst/gst.h>

#include <functional>
#include <memory>

#include "core/result/result.hpp"
#include "plugin/stream/handles.hpp"

namespace credence {

/// Reads words, posteriors and times from the decoder of a `pocketsphinx` element, which puts none on its pad.
/// It calls the library that the element has already loaded, so the plugin neither links to it nor needs its headers.
class Pocketsphinx {
 public:
  /// Called on the recognizer's thread before each buffer of audio, with whether the audio so far ends in speech.
  using AudioListener = std::function<void(GstBuffer* audio, bool speaking)>;

  /// The recognizer that feeds `sink`, or null. Throws Error if a queue lets it run ahead of us. The listener may be
  /// called for as long as `sink`'s element lives.
  static std::unique_ptr<Pocketsphinx> upstream_of(GstPad* sink, AudioListener listener);

  Pocketsphinx(Owned<GstElement> recognizer, GstElement* reader, AudioListener listener);
  ~Pocketsphinx();
  Pocketsphinx(const Pocketsphinx&) = delete;
  Pocketsphinx& operator=(const Pocketsphinx&) = delete;

  /// False under a grammar or without `bestpath`, where the decoder says 1.0 for everything.
  bool has_posteriors() const;

  /// The utterance that has just ended. Call it only while the recognizer is pushing that utterance's buffer.
  void read(Result& result) const;

 private:
  Owned<GstElement> recognizer_;
  Owned<GstPad> audio_pad_;
  gulong probe_ = 0;
};

}  // namespace credence
