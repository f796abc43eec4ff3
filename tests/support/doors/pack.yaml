format: 1
name: doors
profile: {role: a visitor who opens doors}
simulator: true
