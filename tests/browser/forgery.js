// Makes a room's messages as an altered program would. It changes real ones, so it need not know most of their fields.

import { createHash, createPrivateKey, createPublicKey, randomBytes, sign } from "node:crypto";
import { xchacha20poly1305 } from "@noble/ciphers/chacha";

const BASE32 = "0123456789abcdefghijklmnopqrstuv";
const [NONCE_BYTES, KEY_BYTES, SIGNATURE_BYTES] = [24, 32, 64];
/** The byte between a message and its padding. */
const END = 0x80;
/** What makes an Ed25519 seed a PKCS #8 key. */
const PKCS8 = Buffer.from("302e020100300506032b657004220420", "hex");

/** Joins bytes and lists of them. The messages are in postcard's format. */
const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(typeof part === "number" ? [part] : part)));
const varint = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...varint(number >> 7)]);
const string = (text) => join(varint(text.length), text);
const list = (items) => join(varint(items.length), ...items);
const digest = (purpose, ...parts) => createHash("sha512").update(join(string("goraku room"), string(purpose), ...parts)).digest().subarray(0, 32);
const bits = (numbers, width) => Array.from(numbers, (number) => number.toString(2).padStart(width, "0")).join("");
const base32 = (bytes) => bits(bytes, 8).replace(/.{1,5}/g, (group) => BASE32[parseInt(group.padEnd(5, "0"), 2)]);

export const act = (action) => join(0, string(action));
export const resign = (seat) => join(1, seat);

/** A device's key in a room. */
export function identity(seed = randomBytes(KEY_BYTES)) {
  const key = createPrivateKey({ key: join(PKCS8, seed), format: "der", type: "pkcs8" });
  const publicKey = createPublicKey(key).export({ format: "der", type: "spki" }).subarray(-KEY_BYTES);
  return { publicKey, sign: (bytes) => sign(null, bytes, key) };
}

/** All that somebody can do with an invitation. By default it is to a new room. */
export function holdInvitation(link = `#/room?key=${base32(randomBytes(16))}`) {
  const digits = Array.from(link.split("=")[1], (letter) => BASE32.indexOf(letter));
  const secret = Buffer.from(bits(digits, 5).match(/.{8}/g).map((byte) => parseInt(byte, 2)));
  const cipher = (nonce) => xchacha20poly1305(digest("cipher", secret), nonce);
  return {
    link,
    secret,
    topic: `goraku/${base32(digest("topic", secret).subarray(0, 16))}/forger`,

    seal(plain, padding = 0) {
      const nonce = randomBytes(NONCE_BYTES);
      return join(nonce, cipher(nonce).encrypt(join(plain, END, Buffer.alloc(padding))));
    },

    open(sealed) {
      const padded = Buffer.from(cipher(sealed.subarray(0, NONCE_BYTES)).decrypt(sealed.subarray(NONCE_BYTES)));
      return padded.subarray(0, padded.lastIndexOf(END));
    },

    /**
     * Takes an opened message in which both seats have signed `steps`, and adds a step that `signer` signs in the
     * second seat's place. Gives null for any other message.
     */
    withStep(plain, { inviter, steps, step, signer }) {
      const body = plain.subarray(1 + KEY_BYTES + SIGNATURE_BYTES);
      const [start, vouch] = [body.indexOf(list(steps)), join(1, steps.length)];
      const first = start + list(steps).length + 1;
      const [second, end] = [1, 2].map((count) => first + count * (vouch.length + SIGNATURE_BYTES));
      if (start < 0 || [first, second].some((place) => body.indexOf(vouch, place) !== place)) return null;
      // A deal starts with its number and its inviter, and its signature comes between it and the steps.
      const deal = body.subarray(body.indexOf(inviter.publicKey) - 1, start - SIGNATURE_BYTES);
      const longer = list([...steps, step]);
      const signed = join(1, steps.length + 1, signer.sign(digest("steps", deal, longer)));
      const changed = join(body.subarray(0, start), longer, body.subarray(first - 1, second), signed, body.subarray(end));
      return join(plain[0], signer.publicKey, signer.sign(digest("message", secret, changed)), changed);
    },
  };
}
