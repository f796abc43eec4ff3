format: 1
name: defender
simulator: true

profile:
  role: the defender of a simulated network
