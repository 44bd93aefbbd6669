// The director's views live in the fragment, so that Back and refresh work.

export const HOME = "#/";
export const classPath = (session) => `#/class/${session.id}`;
export const roomPath = (session, room) => `${classPath(session)}/room/${room.number}`;

/** `{ session, room }`: an id and a room number, either of which may be null. */
export function currentRoute() {
  const [, session, room] = location.hash.match(/^#\/class\/([\w-]+)(?:\/room\/(\d+))?$/) ?? [];
  return { session: session ?? null, room: room ? Number(room) : null };
}
