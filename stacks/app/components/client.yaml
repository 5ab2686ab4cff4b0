description: Fetches a URL over and over, and logs each answer.
image: busybox:1.37
parameters:
  serverUrl:
    required: true
    description: The URL to fetch.
  pauseSeconds:
    default: 0.2
    description: The wait between requests.
command:
  - sh
  - -c
  - |
    trap exit TERM
    while sleep "$PAUSE_SECONDS"; do
      timeout 2 wget -qO- "$SERVER_URL" || echo FAILED
    done
