# Each pod is a realm of its own, with its own database: realm-0, realm-1 and so on. proxy.yaml routes players to them.
apiVersion: v1
kind: ConfigMap
metadata:
  name: realm
data:
  server.toml: |
    log-format = "json"
    # The cluster's pods. The network policy below narrows that to the proxy.
    trusted-proxies = ["10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "fc00::/7"]
---
apiVersion: v1
kind: Service
metadata:
  name: realm
spec:
  clusterIP: None
  # A realm that cannot write still lets its matches go on, and can tell its players why.
  publishNotReadyAddresses: true
  selector:
    app.kubernetes.io/name: leyline-realm
  ports:
    - {name: game, port: 7460}
    - {name: metrics, port: 9460}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: realm
spec:
  serviceName: realm
  replicas: 2
  podManagementPolicy: Parallel
  selector:
    matchLabels:
      app.kubernetes.io/name: leyline-realm
  template:
    metadata:
      labels:
        app.kubernetes.io/name: leyline-realm
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9460"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 45
      securityContext:
        runAsNonRoot: true
        runAsUser: 7460
        runAsGroup: 7460
        fsGroup: 7460
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: server
          image: registry.example.com/leyline-server:0.2.0  # push the image of deploy/Dockerfile, and name it here
          args: [--config, /etc/leyline/server.toml]
          env:
            - name: LEYLINE_NAME
              valueFrom:
                fieldRef: {fieldPath: metadata.name}
            - name: LEYLINE_SERVER_PASSWORD
              valueFrom:
                secretKeyRef: {name: realm, key: server-password, optional: true}
          ports:
            - {name: game, containerPort: 7460}
            - {name: metrics, containerPort: 9460}
          startupProbe:
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 120
          readinessProbe:
            httpGet: {path: /healthz, port: metrics}
            timeoutSeconds: 5
          # Not /healthz: restarting a server whose disk is full would lose the rewards that wait in its memory.
          livenessProbe:
            httpGet: {path: /metrics, port: metrics}
            periodSeconds: 30
            timeoutSeconds: 10
          resources:
            requests: {cpu: "1", memory: 512Mi}
            limits: {memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /var/lib/leyline}
            - {name: config, mountPath: /etc/leyline, readOnly: true}
            - {name: scratch, mountPath: /tmp}
      volumes:
        - name: config
          configMap: {name: realm}
        - name: scratch
          emptyDir: {}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 10Gi}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: realm
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: leyline-realm
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: leyline-proxy
      ports:
        - {port: game}
    - from:
        - namespaceSelector: {}
      ports:
        - {port: metrics}
