import type { IncomingMessage } from "node:http";
import proxyAddr from "proxy-addr";
import { ADDRESS_HEADER } from "@/lib/runtime/address";
import type { Settings } from "@/lib/runtime/settings";

export function noteAddress({ isTrustedProxy }: Settings, request: IncomingMessage): void {
  request.headers[ADDRESS_HEADER] = isTrustedProxy
    ? proxyAddr(request, isTrustedProxy)
    : request.socket.remoteAddress;
}

/** Next accepts an action whose origin is the forwarded host. Here that can only be the public address, or the request's own. */
export function noteHost({ url }: Settings, { headers }: IncomingMessage): void {
  headers["x-forwarded-host"] = headers.origin === url ? new URL(url).host : headers.host;
}
