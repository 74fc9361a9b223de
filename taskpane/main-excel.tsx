import { connectExcel } from "./excel/connect";
import { mount } from "./mount";

void connectExcel().then(mount);
