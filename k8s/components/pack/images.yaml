# Lets an overlay's `images` set the pack in the CronJob too.
images:
  - path: spec/jobTemplate/spec/template/spec/volumes[]/image/reference
