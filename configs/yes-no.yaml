# An answer to a question: "yeah, that's right" gives "yes", and "not right" gives "no".
# "Yes... no" and "I'm not sure" are no match.
#
# With no model, every value is confirmed. To make one:
#   credence train calls.jsonl --config yes-no.yaml --output yes-no.model
# model: yes-no.model

accept: {max-error: 2%}
confirm: 0.5

slots:
  answer:
    type: yes-no
    by-prompt:           # be stricter where a mistake costs more
      confirm_payment: {accept: {max-error: 0.5%}}
