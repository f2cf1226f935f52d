// What the build defines.

declare const VERSION: string;
/** The hash of each of the program's files, by its name. */
declare const INTEGRITY: Record<string, string>;
/** The script that only a room downloads. */
declare const MQTT_CLIENT: { name: string; integrity: string };
