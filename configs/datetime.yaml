# A date, a time or both, in ISO 8601: "April ninth at half past two p.m." gives "--04-09T14:30".
#
# With no model, every value is confirmed. To make one:
#   credence train calls.jsonl --config datetime.yaml --output datetime.model
# model: datetime.model

accept: {max-error: 2%}
confirm: 0.5

slots:
  # "Tomorrow" becomes a date if the dialog sends the caller's, as in {"now": "2027-04-08T09:15"}.
  # "Nine thirty" is marked as ambiguous and never accepted: ask whether it is morning or evening.
  datetime:
    type: datetime       # or `date` or `time`, for that part alone
