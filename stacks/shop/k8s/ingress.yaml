apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: { name: shop }
spec:
  rules:
    - http:
        paths:
          - { path: /, pathType: Prefix, backend: { service: { name: api, port: { number: 8080 } } } }
---
apiVersion: v1
kind: ServiceAccount
metadata: { name: traefik }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: { name: traefik }
rules:
  - { apiGroups: [''], resources: [services, secrets, configmaps], verbs: [get, list, watch] }
  - { apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [get, list, watch] }
  - { apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [get, list, watch] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: { name: traefik }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: traefik }
subjects: [{ kind: ServiceAccount, name: traefik }]
