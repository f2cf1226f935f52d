// The addresses that two browsers offer each other for a WebRTC call.

/** A name that only multicast DNS resolves, or a private, link-local or loopback address. */
const LOCAL_ADDRESS = /^([\w-]+\.local|(10\.\d+|127\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|(f[cd][\da-f]{2}|fe80):[\da-f:]+|::1)$/i;

/**
 * Whether a candidate stays within the local network. Trying any other shows the device's public address to its owner.
 * @param {RTCIceCandidateInit} candidate
 */
export function isLocal({ candidate }) {
  return LOCAL_ADDRESS.test(/^candidate:[\w+/]+ \d+ \w+ \d+ (\S+) \d+ typ host[\w+/ -]*$/.exec(candidate ?? "")?.[1] ?? "");
}

/**
 * Candidates travel only in a signal's list, where they are counted and checked.
 * @param {RTCSessionDescriptionInit} description
 */
export const withoutCandidates = ({ type, sdp = "" }) => ({ type, sdp: sdp.replace(/^a=candidate.*\s*/gim, "") });
