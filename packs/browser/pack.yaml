format: 1
name: browser
simulator: true

profile:
  role: an agent that works a small screen
