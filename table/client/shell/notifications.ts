export { notifications } from "../applications/ui/notifications.ts";
