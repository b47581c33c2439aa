package session

const ChecksumDigits = checksumDigits

var Checksum = checksum
