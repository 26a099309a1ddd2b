/* Credence turns a speech recognizer's confidences into true probabilities, with a decision for the dialog.
 *
 *   credence_engine *engine = credence_open("ivr.yaml", NULL);        once
 *   credence_call *call = credence_call_new(engine);                  for each call
 *   credence_set_context(call, "{\"prompt\": \"ask_zip\"}");          for each prompt
 *   credence_push(call, message, size);                               for each message from the recognizer
 *   while ((result = credence_next(call))) act_on(result->decision);
 *
 * Threading. Any number of threads may share an engine. A call is for one thread at a time, and may move between
 * threads. Different calls need no lock.
 *
 * Ownership. The library copies what it needs of every argument. Free an engine with credence_close and a call with
 * credence_call_free, in either order. Everything else that it returns stays the library's.
 *
 * Failure. A function that fails returns NULL or -1, and credence_error gives the reason. A result that cannot be
 * read is no failure: it comes out in its place, rejected, with `error` set. Nothing throws or exits. The library
 * prints one thing: as the process exits, it counts on standard error any lines that a tap could not write.
 *
 * Text is UTF-8 and ends in a NUL. Scores are from 0 to 1, and times are seconds. */

#ifndef CREDENCE_H
#define CREDENCE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

/* A configuration with its model. */
typedef struct credence_engine credence_engine;
/* One call's context, unfinished turn, recent turns and tap. */
typedef struct credence_call credence_call;

typedef enum credence_decision {
  CREDENCE_UNDECIDED, /* a partial result or a label line */
  CREDENCE_NO_INPUT,
  CREDENCE_NO_MATCH,
  CREDENCE_REJECT,
  CREDENCE_CONFIRM,
  CREDENCE_ACCEPT
} credence_decision;

/* What a caller said when asked "did you say...?". CREDENCE_NOT_ASKED says that the dialog skipped the question. */
typedef enum credence_answer {
  CREDENCE_YES,
  CREDENCE_NO,
  CREDENCE_CORRECTED,
  CREDENCE_SILENCE,
  CREDENCE_NOT_ASKED
} credence_answer;

/* A slot that the recognizer or an NLU found. Slots with a `type` in the configuration are found without this. */
typedef struct credence_input_slot {
  const char* name;
  const char* value;
  const double* confidence;
  size_t word_count;
  const uint32_t* words; /* positions in the input's words, from 0 */
} credence_input_slot;

/* A result as plain arrays. Start from all zeros: a NULL pointer is missing, and so is a NaN. */
typedef struct credence_input {
  const char* id;     /* made up if missing */
  const char* text;   /* the words joined by spaces if missing */
  const char* prompt; /* overrides the call's context, as does `turn` */
  const int* turn;
  const double* confidence;
  int partial;

  size_t word_count;
  const char* const* words;
  const double* word_confidences;
  const double* word_starts;
  const double* word_ends;

  size_t slot_count;
  const credence_input_slot* slots;

  size_t alternative_count; /* the runners-up, best first */
  const char* const* alternatives;
  const double* alternative_confidences;
} credence_input;

/* Below, a missing string is empty and a missing score is NaN. `calibrated` is the chance of being right. */

typedef struct credence_word {
  const char* word;
  double calibrated;
} credence_word;

typedef struct credence_slot {
  const char* name;
  const char* value; /* JSON, if the value is no string */
  double calibrated;
  credence_decision decision;
  const char* reason; /* why it is not accepted, when its score is not the cause: "audit", "no-model"... */
} credence_slot;

/* Valid, with all that it points to, until the call gives another result or is freed. */
typedef struct credence_result {
  const char* id;
  const char* text;
  double calibrated; /* for the whole text */
  credence_decision decision;
  const char* reason;
  const credence_slot* deciding; /* the slot that decided, or NULL */
  size_t slot_count;
  const credence_slot* slots;
  size_t word_count;
  const credence_word* words;
  int sensitive;     /* keep its words and values out of your own logs */
  const char* error; /* why the input could not be read */
} credence_result;

const char* credence_version(void);

/* The reason for this thread's latest failure; valid until its next one. It quotes no words or values. */
const char* credence_error(void);

/* "accept", "no-match" and so on; empty for CREDENCE_UNDECIDED. */
const char* credence_decision_name(credence_decision decision);

/* Either path may be NULL, and `model` overrides the configuration's. Engines on the same paths share one copy. */
credence_engine* credence_open(const char* config, const char* model);

/* Reads the files again, on this thread, and switches each call between two results. If it fails, the old ones stay. */
int credence_reload(credence_engine* engine);

/* Takes NULL too, as does credence_call_free. */
void credence_close(credence_engine* engine);

credence_call* credence_call_new(credence_engine* engine);

/* Discards an unfinished turn. It does not wait for the tap, whose lines are written soon, or at exit at the latest. */
void credence_call_free(credence_call* call);

/* A JSON object such as {"session": "c17", "prompt": "ask_zip"}, or NULL for none. It replaces the earlier one for
 * the turns that begin from now on. One that cannot be read fails, and leaves the call with none. */
int credence_set_context(credence_call* call, const char* json);

/* The formats of credence_push and credence_write, as for the command's --from and --to. NULL is the default: "auto"
 * and "json". Fails in the middle of a turn. */
int credence_set_formats(credence_call* call, const char* from, const char* to);

/* Appends each result and each feedback to a log, which calls and processes may share. NULL stops that. */
int credence_set_tap(credence_call* call, const char* path);

/* Calibrates one result. Allocates nothing once warm. */
const credence_result* credence_calibrate(credence_call* call, const credence_input* input);

/* Reads one whole message from a recognizer, or several, and calibrates the results that it completes. Returns how
 * many are ready for credence_next. Fails, taking nothing, while 10,000 are. */
int credence_push(credence_call* call, const char* message, size_t size);

/* Completes the turn, for a recognizer that does not say when one ends. Returns how many results are ready. */
int credence_end_turn(credence_call* call);

/* The oldest result that is ready, or NULL if there is none. */
const credence_result* credence_next(credence_call* call);

/* Scores a value that someone else supplied, such as a language model, against the call's recent turns. The result has
 * a new id, the words of the turn that best spells the value, and that one slot. */
const credence_result* credence_check(credence_call* call, const char* slot, const char* value);

/* All of the latest result in the output format, with a line end. Valid until the next credence_write. */
const char* credence_write(credence_call* call);

/* Remembers and logs a caller's answer about the result with that id. `slot` is NULL for the whole result, and `value`
 * is NULL unless the caller gave the right one. The call never accepts a value that the caller has refused. */
int credence_feedback(credence_call* call, const char* id, const char* slot, credence_answer answer, const char* value);

/* Waits until the tapped lines are in the file. Fails, with their count, if any were dropped or cannot be written
 * now; the latter are kept and tried again. */
int credence_flush(credence_call* call);

/* News for the operator, such as a full disk or that accepting has stopped, or NULL if there is none. Valid until it is
 * called again. */
const char* credence_warning(credence_call* call);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
