export { eraseUser } from "./erasure.js";
export { expire, type Storage } from "./expiry.js";
export { sweep } from "./sweep.js";
