# The relay, serving the browser game. See docs/hosting.md.

FROM node:22-bookworm-slim AS node

FROM rust:1.95-bookworm AS build
COPY --from=node /usr/local/bin /usr/local/bin
COPY --from=node /usr/local/lib/node_modules /usr/local/lib/node_modules
WORKDIR /source
COPY . .
RUN cargo xtask web && cargo build --locked --release --package four-relay

FROM debian:bookworm-slim
RUN install -d -o nobody /data
COPY --from=build /source/target/release/four-relay /usr/local/bin/
COPY --from=build /source/web/dist /usr/share/four-in-a-row
ENV FOUR_LISTEN=0.0.0.0:8080 \
    FOUR_DATABASE=/data/rooms.sqlite \
    FOUR_WEB=/usr/share/four-in-a-row
USER 65534
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["four-relay"]
