/* One call that asks for a ZIP code twice: the first result comes as arrays, the second as a recognizer's message.
 *
 *   cc call.c -o call $(pkg-config --cflags --libs credence)
 *   ./call zip.yaml zip.model calls.jsonl */

#include <credence.h>
#include <stdio.h>
#include <string.h>

static int fail(void) {
  fprintf(stderr, "call: %s\n", credence_error());
  return 1;
}

/* A real dialog would speak here, and report what the caller answered. This caller always says yes. */
static int act_on(credence_call* call, const credence_result* result) {
  if (!result) return -1;
  const credence_slot* slot = result->deciding;
  printf("%s", credence_decision_name(result->decision));
  if (slot) printf(" %s=%s, right with probability %.2f", slot->name, slot->value, slot->calibrated);
  printf("\n");
  if (result->decision != CREDENCE_CONFIRM) return 0;
  return credence_feedback(call, result->id, slot ? slot->name : NULL, CREDENCE_YES, NULL);
}

static int converse(credence_call* call, const char* log) {
  if (credence_set_tap(call, log) < 0) return fail();
  if (credence_set_context(call, "{\"session\": \"c17\", \"prompt\": \"ask_zip\"}") < 0) return fail();

  const char* words[] = {"nine", "oh", "two", "one", "oh"};
  const double scores[] = {0.99, 0.91, 1.0, 0.97, 0.99};
  const credence_input input = {.word_count = 5, .words = words, .word_confidences = scores};
  if (act_on(call, credence_calibrate(call, &input)) < 0) return fail();

  const char* from_vosk =
      "{\"text\": \"hello\", \"result\": [{\"word\": \"hello\", \"conf\": 0.8, \"start\": 0, \"end\": 1}]}";
  if (credence_push(call, from_vosk, strlen(from_vosk)) < 0) return fail();
  for (const credence_result* result; (result = credence_next(call));) {
    if (act_on(call, result) < 0) return fail();
  }
  return credence_flush(call) < 0 ? fail() : 0;
}

int main(int argc, char** argv) {
  if (argc != 4) {
    fprintf(stderr, "usage: call CONFIG MODEL LOG\n");
    return 2;
  }
  credence_engine* engine = credence_open(argv[1], argv[2]);
  if (!engine) return fail();
  credence_call* call = credence_call_new(engine);
  const int status = call ? converse(call, argv[3]) : fail();
  credence_call_free(call);
  credence_close(engine);
  return status;
}
