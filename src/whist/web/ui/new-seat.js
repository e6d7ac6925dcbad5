/** A seat that was taken after a hand had ended, so that its result is somebody else's. */

import { remember } from "./navigation.js";

/** @import { View } from "../client/types.js" */

/** @type {(view: View) => string} */
const handOf = ({ id, deal_number }) => `${id}/${deal_number}`;

/** @param {View} view */
export const noteNewSeat = (view) => remember({ seatedAfter: view.result && handOf(view) });

/** @param {View} view */
export const isNewSeat = (view) => history.state?.seatedAfter === handOf(view);
