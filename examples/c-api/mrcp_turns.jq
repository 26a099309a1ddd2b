# Turns each result of an example ZIP log into a line for mrcp.c: jq -rf mrcp_turns.jq
def word: @html "<input confidence=\"\(.confidence)\">\(.word)</input>";
def interpretation:
  @html "<interpretation confidence=\"\(.slots[0].confidence)\"><instance><zip>\(.slots[0].value)</zip></instance>"
  + "<input mode=\"speech\">\(.words | map(word) | join(" "))</input></interpretation>";
def nomatch: "<interpretation><input><nomatch/></input></interpretation>";

[.session, .reference.slots.zip, "<result>\(if .slots[0] then interpretation else nomatch end)</result>"] | @tsv
