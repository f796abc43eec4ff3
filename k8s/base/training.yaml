apiVersion: batch/v1
kind: CronJob
metadata:
  name: raise-training
spec:
  schedule: "17 3 * * *"
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 3  # a new pod resumes the job from the volume
      template:
        metadata:
          labels: {app.kubernetes.io/name: raise-training}
        spec:
          restartPolicy: Never
          automountServiceAccountToken: false
          enableServiceLinks: false
          securityContext:
            runAsNonRoot: true
            runAsUser: 10001
            fsGroup: 10001
            fsGroupChangePolicy: OnRootMismatch
            seccompProfile: {type: RuntimeDefault}
          containers:
            - name: raise
              image: raise-training
              command: [raise, jobs, run, --if-due]
              envFrom:
                - configMapRef: {name: raise}
                - secretRef: {name: raise}
              resources:
                requests: {cpu: "2", memory: 8Gi}
                limits: {memory: 8Gi}
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: {drop: [ALL]}
              volumeMounts:
                - {name: work, mountPath: /var/lib/raise}
                - {name: scratch, mountPath: /tmp, subPath: tmp}
                - {name: scratch, mountPath: /opt/raise/cache/gguf, subPath: gguf}
                - {name: scratch, mountPath: /opt/raise/cache/versions, subPath: versions}
          volumes:
            - name: work
              persistentVolumeClaim: {claimName: raise-training}
            - name: scratch
              emptyDir: {}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: raise-training
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 20Gi}
