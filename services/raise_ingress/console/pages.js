// The pages, in the order of the navigation.

import { isAdmin, isStaff } from "./core/api.js";
import { Catalog } from "./pages/catalog.js";
import { Chat } from "./pages/chat.js";
import { Conversations, Drafts, Handoffs } from "./pages/conversations.js";
import { Deliveries } from "./pages/deliveries.js";
import { Documents } from "./pages/documents.js";
import { Examples } from "./pages/examples.js";
import { Insights } from "./pages/insights.js";
import { Models } from "./pages/models.js";
import { Overview } from "./pages/overview.js";
import { Records } from "./pages/records.js";
import { Review } from "./pages/review.js";
import { Runs } from "./pages/runs.js";
import { Settings } from "./pages/settings.js";
import { Unanswered } from "./pages/unanswered.js";
import { Widget } from "./pages/widget.js";

const PAGES = [
  { name: "overview", group: "Desk", view: Overview },
  { name: "handoffs", group: "Desk", view: Handoffs },
  { name: "drafts", group: "Desk", view: Drafts },
  { name: "runs", group: "Desk", view: Runs },
  { name: "conversations", group: "Desk", view: Conversations },
  { name: "records", group: "Desk", view: Records },
  { name: "unanswered", group: "Teach", view: Unanswered },
  { name: "review", group: "Teach", view: Review },
  { name: "examples", group: "Teach", view: Examples },
  { name: "documents", group: "Teach", view: Documents },
  { name: "catalog", group: "Teach", view: Catalog, isOpen: isAdmin },
  { name: "chat", group: "Agent", view: Chat, isOpen: () => true },
  { name: "widget", group: "Agent", view: Widget },
  { name: "deliveries", group: "Agent", view: Deliveries },
  { name: "models", group: "Agent", view: Models },
  { name: "insights", group: "Agent", view: Insights },
  { name: "settings", group: "Agent", view: Settings },
];

/** Those that the key may use. The server checks each call for itself. */
export const openPages = () => PAGES.filter(({ isOpen = isStaff }) => isOpen());
