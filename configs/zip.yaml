# A US ZIP code: "nine eight oh five two" or "98052" gives "98052".
#
# With no model, every value is confirmed. To make one:
#   credence train calls.jsonl --config zip.yaml --output zip.model
# model: zip.model

accept: {max-error: 2%}  # skip "did you say...?" only where at most 2% of such answers are wrong
confirm: 0.5             # below this probability, ask again

slots:
  zip:
    type: digits
    length: 5            # a digit more or less is no match
    # prompts: [ask_zip] # look for it only when context.prompt is one of these
    # sensitive: true    # keep it out of the tap's log, reports and the model
