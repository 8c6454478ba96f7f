// What pdf.js uses, and Node has only from version 22.
import 'core-js/modules/es.array-buffer.detached.js';
import 'core-js/modules/es.array-buffer.transfer-to-fixed-length.js';
import 'core-js/modules/es.iterator.constructor.js';
import 'core-js/modules/es.iterator.filter.js';
import 'core-js/modules/es.iterator.find.js';
import 'core-js/modules/es.iterator.map.js';
import 'core-js/modules/es.iterator.some.js';
import 'core-js/modules/es.iterator.to-array.js';
import 'core-js/modules/es.set.intersection.v2.js';
import 'core-js/modules/es.set.union.v2.js';
