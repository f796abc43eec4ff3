# Both can run beside the services, and again. They delete themselves, as a finished Job could not be applied anew.
apiVersion: batch/v1
kind: Job
metadata:
  name: raise-migrate
  labels: {app.kubernetes.io/name: raise-migrate, app.kubernetes.io/component: setup}
spec:
  ttlSecondsAfterFinished: 60
  backoffLimit: 10
  template:
    metadata:
      labels: {app.kubernetes.io/name: raise-migrate}
    spec:
      restartPolicy: OnFailure
      containers:
        - name: raise
          image: raise
          command: [raise, migrate]
          resources:
            requests: {cpu: 100m, memory: 256Mi}
            limits: {memory: 512Mi}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: raise-topics
  labels: {app.kubernetes.io/name: raise-topics, app.kubernetes.io/component: setup}
spec:
  ttlSecondsAfterFinished: 60
  backoffLimit: 10
  template:
    metadata:
      labels: {app.kubernetes.io/name: raise-topics}
    spec:
      restartPolicy: OnFailure
      containers:
        - name: raise
          image: raise
          command: [raise, topics]
          resources:
            requests: {cpu: 100m, memory: 256Mi}
            limits: {memory: 512Mi}
