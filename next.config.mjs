/** @type {import("next").NextConfig} */
export default {
  agentRules: false,
  poweredByHeader: false,
  devIndicators: false,
  // Next would otherwise turn 127.0.0.1 into localhost, and an identity provider would not know the callback.
  skipProxyUrlNormalize: true,
  // `npm test` checks types, so a first start need not wait for that.
  typescript: { ignoreBuildErrors: true },
  experimental: {
    agentUpgrade: false,
    // For a draft's changes. The server entry holds play pages to far less.
    serverActions: { bodySizeLimit: "12mb" },
  },
  redirects: async () => [{ source: "/", destination: "/dashboard", permanent: false }],
  headers: async () => [
    {
      source: "/packs/:path*",
      headers: [{ key: "cache-control", value: "public, max-age=86400" }],
    },
  ],
};
