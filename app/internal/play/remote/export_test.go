package remote

const MostSkipped = mostSkipped
