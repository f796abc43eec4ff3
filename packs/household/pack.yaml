format: 1
name: household
simulator: true

profile:
  role: a household robot
