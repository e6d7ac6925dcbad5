/**
 * Each address after the "#", with its folder under screens/ and its title.
 * @type {[pattern: string, screen: string, title: string][]}
 */
export const ROUTES = [
  ["/", "home", ""],
  ["/settings", "settings", "Settings"],
  ["/information", "information", "Information"],
  ["/friends", "friends", "Play with friends"],
  ["/join/:code", "friends", "Join a table"],
  ["/lobby/:id", "lobby", "Friends’ table"],
  ["/game/:id", "table", "At the table"],
  ["/review/:id/:deal", "review", "Review"],
  ["/review", "review", "Review"],
  ["/history", "history", "Past games"],
  ["/import", "import", "Import a deal"],
  ["/deal/:token", "deal", "A shared deal"],
  ["/daily", "daily", "Daily"],
  ["/daily/:day", "daily", "Daily"],
  ["/leaderboards", "leaderboards", "Leaderboards"],
  ["/statistics", "statistics", "Statistics"],
  ["/profile", "profile", "Profile"],
  ["/transfer/:code", "transfer", "Move to this device"],
];
