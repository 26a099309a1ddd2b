accept: {max-error: 5%}
slots:
  zip: {type: digits, length: 5, prompts: [ask_zip]}
  date: {type: date, prompts: [ask_date]}
