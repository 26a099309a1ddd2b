/* Plays an MRCP server and its callers: mrcp CONFIG LOG < TURNS
 *
 * Each line of TURNS has a session, the ZIP code that the caller said, and the recognizer's NLSML, with tabs between
 * them. mrcp_turns.jq makes such lines from an example log. Credence sees only the NLSML and the caller's yes or no. */

#include <credence.h>
#include <stdio.h>
#include <string.h>

struct counts {
  int accepted, accepted_wrongly, confirmed, asked_again;
};

static int take_turn(credence_call* call, const char* said, const char* nlsml, struct counts* counts) {
  if (credence_push(call, nlsml, strlen(nlsml)) < 0) return -1;
  for (const credence_result* result; (result = credence_next(call));) {
    const credence_slot* zip = result->deciding;
    const int is_right = zip && strcmp(zip->value, said) == 0;
    if (zip && result->decision == CREDENCE_ACCEPT) {
      counts->accepted++;
      counts->accepted_wrongly += !is_right;
    } else if (zip && result->decision == CREDENCE_CONFIRM) {
      counts->confirmed++;
      /* A real dialog asks "did you say...?" here. */
      if (credence_feedback(call, result->id, zip->name, is_right ? CREDENCE_YES : CREDENCE_NO, NULL) < 0) return -1;
    } else {
      counts->asked_again++;
    }
  }
  for (const char* warning; (warning = credence_warning(call));) fprintf(stderr, "mrcp: %s\n", warning);
  return 0;
}

/* Each line is a call of one turn. */
static int take_call(credence_engine* engine, const char* log, const char* line, struct counts* counts) {
  /* The session goes into JSON unescaped, so only plain names will do. */
  char session[65], said[17], context[128];
  int nlsml_start = 0;
  if (sscanf(line, "%64[A-Za-z0-9_.-]%*1[\t]%16[0-9]%*1[\t]%n", session, said, &nlsml_start) != 2 || !nlsml_start) {
    fprintf(stderr, "mrcp: each line needs a session, a ZIP code and NLSML, with tabs between them\n");
    return 1;
  }
  snprintf(context, sizeof context, "{\"session\": \"%s\", \"prompt\": \"ask_zip\"}", session);

  credence_call* call = credence_call_new(engine);
  const int failed = !call || credence_set_formats(call, "nlsml", "nlsml") < 0 || credence_set_tap(call, log) < 0 ||
                     credence_set_context(call, context) < 0 || take_turn(call, said, line + nlsml_start, counts) < 0;
  if (failed) fprintf(stderr, "mrcp: %s\n", credence_error());
  credence_call_free(call);
  return failed;
}

int main(int argc, char** argv) {
  if (argc != 3) {
    fprintf(stderr, "usage: mrcp CONFIG LOG < TURNS\n");
    return 2;
  }
  credence_engine* engine = credence_open(argv[1], NULL);
  if (!engine) {
    fprintf(stderr, "mrcp: %s\n", credence_error());
    return 1;
  }
  struct counts counts = {0};
  static char line[1 << 16];
  int status = 0;
  while (status == 0 && fgets(line, sizeof line, stdin)) status = take_call(engine, argv[2], line, &counts);
  credence_close(engine);
  if (status == 0) {
    printf("%d accepted (%d wrongly), %d confirmed, %d asked again\n", counts.accepted, counts.accepted_wrongly,
           counts.confirmed, counts.asked_again);
  }
  return status;
}
