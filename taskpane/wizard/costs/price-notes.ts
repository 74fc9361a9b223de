export const CLOUD_PRICES =
  "Cloud prices are your own: nothing is fetched. Look them up for your region in the provider's price calculator, such as Azure's or AWS's. Take a VM's price with Windows included.";

export const DAAS_LICENCE = "A DaaS licence is priced differently from one for your own site.";
