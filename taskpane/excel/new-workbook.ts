const BYTES_PER_CALL = 0x8000;

export async function createWorkbook(bytes: Uint8Array): Promise<"opened" | "refused"> {
  let binary = "";
  for (let start = 0; start < bytes.length; start += BYTES_PER_CALL) {
    binary += String.fromCharCode(...bytes.subarray(start, start + BYTES_PER_CALL));
  }
  try {
    await Excel.createWorkbook(btoa(binary));
    return "opened";
  } catch {
    // A policy, a pop-up blocker or the size limit: the remedy is the same.
    return "refused";
  }
}
