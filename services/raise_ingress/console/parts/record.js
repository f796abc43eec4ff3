// Reading the values of a pack's record.

const TIME = /^(\d{4}-\d\d-\d\d)T(\d\d:\d\d):\d\d[+-]\d\d:\d\d$/; // already in the business's time zone

export const cell = (value) => value.replace(TIME, "$1 $2");

/** The ids in its column `conversation_id`, or in its list `conversations`. */
export const conversationsIn = ({ conversation_id, conversations }) =>
  conversation_id ? [conversation_id] : (conversations?.split("; ").filter(Boolean) ?? []);
