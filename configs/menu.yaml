# A main menu: "I have a question about my bill" gives "billing".
#
# With no model, every value is confirmed. To make one:
#   credence train calls.jsonl --config menu.yaml --output menu.model
# model: menu.model

accept: {max-error: 5%}  # a caller who lands in the wrong queue can be transferred
confirm: 0.3

slots:
  department:
    type: phrases
    values:              # each value, then the other ways to ask for it, in any language
      billing: [bill, invoice, payment, balance, factura]
      sales: [buy, upgrade, new service, ventas]
      support: [technical support, not working, broken, repair, soporte técnico]
      agent: [operator, representative, a person, a human, agente]
