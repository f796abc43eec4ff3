apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: raise-postgres
spec:
  serviceName: raise-postgres
  selector:
    matchLabels: {app.kubernetes.io/name: raise-postgres}
  template:
    metadata:
      labels: {app.kubernetes.io/name: raise-postgres}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        fsGroup: 999
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: postgres
          image: pgvector/pgvector:0.8.1-pg18
          env:
            - name: POSTGRES_PASSWORD
              valueFrom:
                secretKeyRef: {name: raise, key: PGPASSWORD}
          readinessProbe:
            exec: {command: [pg_isready, --host, 127.0.0.1]}
          resources:
            requests: {cpu: 250m, memory: 1Gi}
            limits: {memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /var/lib/postgresql}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 5Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: raise-postgres
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: {app.kubernetes.io/name: raise-postgres}
  ports:
    - {name: postgres, port: 5432}
