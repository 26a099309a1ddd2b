model: a.model
accept: {max-error: 2%}
audit: 0.05
by-prompt: {pay: {accept: 0.9, confirm: 0.6}}
training: {knots: 4, features: [rank]}
slots:
  a: &d {type: digits, length: 4-6, luhn: true, prompts: [pay], sensitive: yes}
  b: {<<: *d, length: {min: 1}}
  c: {type: number, min: 1, max: 2}
  d: {type: search, index: i, category-weight: 0.2}
