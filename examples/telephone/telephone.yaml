# Each slot lists its prompt, so the one that was asked for decides the turn.
# With no model every ZIP code is confirmed, and the answers become the labels for the first one.
accept: {max-error: 2%}
confirm: 0.3

slots:
  zip: {type: digits, length: 5, prompts: [ask_zip]}
  answer: {type: yes-no, prompts: [confirm_zip]}
