/** The folders of data/. build.sh writes the list. */
export const shippedNames: string[];
