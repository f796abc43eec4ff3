# What the services and the set-up jobs share. The patch's target decides the kind and the name.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false  # they would set RAISE_INGRESS_PORT and the like
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: raise
          envFrom:
            - configMapRef: {name: raise}
            - secretRef: {name: raise}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: scratch, mountPath: /tmp, subPath: tmp}
            - {name: scratch, mountPath: /var/lib/raise, subPath: home}
            - {name: scratch, mountPath: /opt/raise/cache/gguf, subPath: gguf}
            - {name: scratch, mountPath: /opt/raise/cache/versions, subPath: versions}
      volumes:
        - name: scratch
          emptyDir: {}
