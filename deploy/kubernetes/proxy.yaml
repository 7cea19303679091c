# HAProxy in front of the realms. A player who asks for realm-1.example.com reaches the pod realm-1.
apiVersion: v1
kind: ConfigMap
metadata:
  name: proxy
data:
  haproxy.cfg: |
    global
        log stdout format raw daemon
        maxconn 20000

    resolvers cluster
        parse-resolv-conf
        hold valid 5s

    defaults
        mode tcp
        log global
        option tcplog
        option dontlognull
        timeout connect 5s
        timeout client 90s
        timeout server 90s
        default-server send-proxy-v2 resolvers cluster init-addr none

    frontend players
        bind :7460
        tcp-request inspect-delay 5s
        tcp-request content accept if { req.ssl_hello_type 1 }
        use_backend %[req.ssl_sni,lower,field(1,.)]

    # One for each of the StatefulSet's replicas.
    backend realm-0
        server realm "realm-0.realm.${NAMESPACE}.svc.cluster.local:7460"

    backend realm-1
        server realm "realm-1.realm.${NAMESPACE}.svc.cluster.local:7460"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: proxy
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: leyline-proxy
  template:
    metadata:
      labels:
        app.kubernetes.io/name: leyline-proxy
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 99
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: haproxy
          image: haproxy:3.0
          env:
            - name: NAMESPACE
              valueFrom:
                fieldRef: {fieldPath: metadata.namespace}
          ports:
            - {name: game, containerPort: 7460}
          readinessProbe:
            tcpSocket: {port: game}
          resources:
            requests: {cpu: 250m, memory: 128Mi}
            limits: {memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: config, mountPath: /usr/local/etc/haproxy, readOnly: true}
      volumes:
        - name: config
          configMap: {name: proxy}
---
apiVersion: v1
kind: Service
metadata:
  name: leyline
spec:
  type: LoadBalancer
  # Keeps the player's address, which the proxy passes on for limits and bans.
  externalTrafficPolicy: Local
  selector:
    app.kubernetes.io/name: leyline-proxy
  ports:
    - {name: game, port: 7460, targetPort: game}
