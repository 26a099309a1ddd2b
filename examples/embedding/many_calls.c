// Calls join and leave one live pipeline, and each gets its own decisions: many-calls CONFIG MODEL < results.jsonl
//
// Each line of the input stands for what a recognizer heard on one call. Up to 20 calls are in progress at a time.

#include <gst/gst.h>

enum { kCallsAtOnce = 20 };

typedef struct {
  GstElement* bin;
  gchar* heard;
} Call;

// Runs on the thread that delivered the result. `result` is valid only until it returns.
static void on_result(GstElement* calibrate G_GNUC_UNUSED, const GstStructure* result, gpointer user_data) {
  const Call* call = user_data;
  const gchar* decision = gst_structure_get_string(result, "decision");
  const gchar* value = gst_structure_get_string(result, "value");
  if (decision != NULL) g_print("%s\t%s\t%s\n", GST_OBJECT_NAME(call->bin), decision, value != NULL ? value : "");
}

// The test source stands for the caller's audio. With async=false, a new call does not pause the others to preroll.
static Call* answer(GstElement* pipeline, guint number, const char* config, const char* model) {
  Call* call = g_new0(Call, 1);
  call->bin = gst_parse_bin_from_description(
      "audiotestsrc is-live=true ! asrbridge name=bridge ! asrcalibrate name=calibrate ! fakesink async=false", FALSE,
      NULL);
  g_autofree gchar* name = g_strdup_printf("call-%u", number);
  gst_element_set_name(call->bin, name);

  // Every call that names the same files shares one copy of the model.
  g_autoptr(GstElement) calibrate = gst_bin_get_by_name(GST_BIN(call->bin), "calibrate");
  g_autofree gchar* context = g_strdup_printf("{\"session\": \"%s\", \"prompt\": \"ask_zip\"}", name);
  g_object_set(calibrate, "config", config, "model", model, "context", context, NULL);
  g_signal_connect(calibrate, "result", G_CALLBACK(on_result), call);

  gst_bin_add(GST_BIN(pipeline), call->bin);
  gst_element_sync_state_with_parent(call->bin);
  return call;
}

static void hear_and_hang_up(GstElement* pipeline, Call* call) {
  g_autoptr(GstElement) bridge = gst_bin_get_by_name(GST_BIN(call->bin), "bridge");
  g_signal_emit_by_name(bridge, "push-result", call->heard);

  gst_element_set_state(call->bin, GST_STATE_NULL);
  gst_bin_remove(GST_BIN(pipeline), call->bin);
  g_free(call->heard);
  g_free(call);
}

// Also empties the bus, on which messages pile up unless they are read.
static gboolean failed(GstElement* pipeline) {
  g_autoptr(GstBus) bus = gst_element_get_bus(pipeline);
  g_autoptr(GstMessage) message = gst_bus_pop_filtered(bus, GST_MESSAGE_ERROR);
  if (message == NULL) return FALSE;
  g_autoptr(GError) error = NULL;
  gst_message_parse_error(message, &error, NULL);
  g_printerr("%s\n", error->message);
  return TRUE;
}

int main(int argc, char** argv) {
  gst_init(&argc, &argv);
  if (argc != 3) {
    g_printerr("usage: many-calls CONFIG MODEL < results.jsonl\n");
    return 2;
  }
  g_autoptr(GstElement) pipeline = gst_object_ref_sink(gst_pipeline_new("server"));
  gst_element_set_state(pipeline, GST_STATE_PLAYING);

  g_autoptr(GIOChannel) input = g_io_channel_unix_new(0);
  GQueue calls = G_QUEUE_INIT;
  gchar* line = NULL;
  gboolean ok = TRUE;
  for (guint number = 1; ok && g_io_channel_read_line(input, &line, NULL, NULL, NULL) == G_IO_STATUS_NORMAL; ++number) {
    Call* call = answer(pipeline, number, argv[1], argv[2]);
    call->heard = line;
    g_queue_push_tail(&calls, call);
    ok = !failed(pipeline);
    if (calls.length == kCallsAtOnce) hear_and_hang_up(pipeline, g_queue_pop_head(&calls));
  }
  while (calls.length > 0) hear_and_hang_up(pipeline, g_queue_pop_head(&calls));

  gst_element_set_state(pipeline, GST_STATE_NULL);
  return ok ? 0 : 1;
}
