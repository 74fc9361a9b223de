import { CONTROLLERS } from "../brokering/controllers/subject";
import { OUTAGE } from "../brokering/outage/subject";
import { RELEASE } from "../brokering/release/subject";
import { SCENARIOS } from "../brokering/scenarios/subject";
import { ZONES } from "../brokering/zones/subject";
import type { Subject } from "../common/subject";
import { DESIGN_BROKERING } from "../design/brokering/subject";
import { CLUSTERS } from "../design/clusters/subject";
import { COST } from "../design/cost/subject";
import { DAAS } from "../design/daas/subject";
import { FAILOVER } from "../design/failover/subject";
import { GROUP_LIST } from "../design/groups/subject";
import { PLACE_LIST } from "../design/locations/subject";
import { OFFICES } from "../design/offices/subject";
import { ORDER } from "../design/order/subject";
import { POOL_LIST } from "../design/pools/subject";
import { DESIGN_SCENARIOS } from "../design/scenarios/subject";
import { SERVER_LIST } from "../design/servers/subject";
import { DESIGN_STORAGE } from "../design/storage/subject";
import { DESIGN_SUMMARY } from "../design/summary/subject";
import { HOSTS } from "../quick/hosts/subject";
import { LOCATION_LIST } from "../quick/locations/subject";
import { STORAGE } from "../quick/storage/subject";
import { TOPOLOGY } from "../quick/topology/subject";
import { WHAT_IF } from "../quick/what-if/subject";
import { WORKLOAD } from "../quick/workload/subject";
import { ARRAY_AND_CACHE } from "../storage/subject";
import { TEMPLATES, type SubjectId, type TemplateId } from "../templates";

const SUBJECTS: Record<SubjectId, Subject> = {
  locations: LOCATION_LIST,
  release: RELEASE,
  workload: WORKLOAD,
  zones: ZONES,
  topology: TOPOLOGY,
  controllers: CONTROLLERS,
  outage: OUTAGE,
  hosts: HOSTS,
  storage: STORAGE,
  arrayAndCache: ARRAY_AND_CACHE,
  scenarios: SCENARIOS,
  whatIf: WHAT_IF,
  designBrokering: DESIGN_BROKERING,
  clusters: CLUSTERS,
  servers: SERVER_LIST,
  pools: POOL_LIST,
  cost: COST,
  daas: DAAS,
  failover: FAILOVER,
  groups: GROUP_LIST,
  places: PLACE_LIST,
  offices: OFFICES,
  order: ORDER,
  designStorage: DESIGN_STORAGE,
  designSummary: DESIGN_SUMMARY,
  designScenarios: DESIGN_SCENARIOS,
};

export const subjectsOf = (template: TemplateId) =>
  TEMPLATES[template].subjects.map((id) => SUBJECTS[id]);
