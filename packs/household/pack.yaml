format: 1
name: household

profile:
  role: a household robot
