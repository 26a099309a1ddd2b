# Directory assistance. Make the index first: credence index listings.csv --output listings.index
accept: {max-error: 0.05}
confirm: 0.3
slots:
  business: {type: search, index: listings.index}
