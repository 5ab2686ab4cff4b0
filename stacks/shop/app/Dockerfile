FROM node:22-alpine
RUN apk add --no-cache postgresql-client
COPY . /app
