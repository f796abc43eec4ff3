format: 1
name: ledger
profile: {role: a bookkeeper}
recall: {enabled: false}
