description: Serves a folder over HTTP, after creating one file in it.
image: busybox:1.37
endpoints:
  http: { port: 8080, scheme: http }
parameters:
  workingDir:
    default: /data
    description: The folder to serve.
    file: /etc/file-server/config.json
  fileToCreate:
    required: true
    description: The name of a file to create in that folder at start.
command:
  - sh
  - -ec
  - |
    trap exit TERM
    folder=$(sed -n 's/.*"workingDir": "\(.*\)".*/\1/p' /etc/file-server/config.json)
    mkdir -p "$folder"
    cd "$folder"
    touch "$FILE_TO_CREATE"
    # Renamed into place, because the pod that this one replaces may be serving it.
    echo "$folder:" *.* >".$HOSTNAME" && mv ".$HOSTNAME" index
    echo I:index >/tmp/httpd.conf
    httpd -f -p 8080 -c /tmp/httpd.conf &
    wait
