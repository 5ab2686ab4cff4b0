"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Instance = exports.InstanceTimeoutsOutputReference = exports.InstancePlacementGroupOutputReference = exports.InstanceMetadataList = exports.InstanceMetadataOutputReference = exports.InstanceInterfaceList = exports.InstanceInterfaceOutputReference = exports.InstanceInterfaceIpv4OutputReference = exports.InstanceDiskList = exports.InstanceDiskOutputReference = exports.InstanceConfigAList = exports.InstanceConfigAOutputReference = exports.InstanceConfigInterfaceList = exports.InstanceConfigInterfaceOutputReference = exports.InstanceConfigInterfaceIpv4OutputReference = exports.InstanceConfigHelpersOutputReference = exports.InstanceConfigDevicesOutputReference = exports.InstanceConfigDevicesSdhOutputReference = exports.InstanceConfigDevicesSdgOutputReference = exports.InstanceConfigDevicesSdfOutputReference = exports.InstanceConfigDevicesSdeOutputReference = exports.InstanceConfigDevicesSddOutputReference = exports.InstanceConfigDevicesSdcOutputReference = exports.InstanceConfigDevicesSdbOutputReference = exports.InstanceConfigDevicesSdaOutputReference = exports.InstanceAlertsOutputReference = exports.InstanceSpecsList = exports.InstanceSpecsOutputReference = exports.InstanceBackupsList = exports.InstanceBackupsOutputReference = exports.InstanceBackupsScheduleList = exports.InstanceBackupsScheduleOutputReference = void 0;
exports.instanceBackupsScheduleToTerraform = instanceBackupsScheduleToTerraform;
exports.instanceBackupsScheduleToHclTerraform = instanceBackupsScheduleToHclTerraform;
exports.instanceBackupsToTerraform = instanceBackupsToTerraform;
exports.instanceBackupsToHclTerraform = instanceBackupsToHclTerraform;
exports.instanceSpecsToTerraform = instanceSpecsToTerraform;
exports.instanceSpecsToHclTerraform = instanceSpecsToHclTerraform;
exports.instanceAlertsToTerraform = instanceAlertsToTerraform;
exports.instanceAlertsToHclTerraform = instanceAlertsToHclTerraform;
exports.instanceConfigDevicesSdaToTerraform = instanceConfigDevicesSdaToTerraform;
exports.instanceConfigDevicesSdaToHclTerraform = instanceConfigDevicesSdaToHclTerraform;
exports.instanceConfigDevicesSdbToTerraform = instanceConfigDevicesSdbToTerraform;
exports.instanceConfigDevicesSdbToHclTerraform = instanceConfigDevicesSdbToHclTerraform;
exports.instanceConfigDevicesSdcToTerraform = instanceConfigDevicesSdcToTerraform;
exports.instanceConfigDevicesSdcToHclTerraform = instanceConfigDevicesSdcToHclTerraform;
exports.instanceConfigDevicesSddToTerraform = instanceConfigDevicesSddToTerraform;
exports.instanceConfigDevicesSddToHclTerraform = instanceConfigDevicesSddToHclTerraform;
exports.instanceConfigDevicesSdeToTerraform = instanceConfigDevicesSdeToTerraform;
exports.instanceConfigDevicesSdeToHclTerraform = instanceConfigDevicesSdeToHclTerraform;
exports.instanceConfigDevicesSdfToTerraform = instanceConfigDevicesSdfToTerraform;
exports.instanceConfigDevicesSdfToHclTerraform = instanceConfigDevicesSdfToHclTerraform;
exports.instanceConfigDevicesSdgToTerraform = instanceConfigDevicesSdgToTerraform;
exports.instanceConfigDevicesSdgToHclTerraform = instanceConfigDevicesSdgToHclTerraform;
exports.instanceConfigDevicesSdhToTerraform = instanceConfigDevicesSdhToTerraform;
exports.instanceConfigDevicesSdhToHclTerraform = instanceConfigDevicesSdhToHclTerraform;
exports.instanceConfigDevicesToTerraform = instanceConfigDevicesToTerraform;
exports.instanceConfigDevicesToHclTerraform = instanceConfigDevicesToHclTerraform;
exports.instanceConfigHelpersToTerraform = instanceConfigHelpersToTerraform;
exports.instanceConfigHelpersToHclTerraform = instanceConfigHelpersToHclTerraform;
exports.instanceConfigInterfaceIpv4ToTerraform = instanceConfigInterfaceIpv4ToTerraform;
exports.instanceConfigInterfaceIpv4ToHclTerraform = instanceConfigInterfaceIpv4ToHclTerraform;
exports.instanceConfigInterfaceToTerraform = instanceConfigInterfaceToTerraform;
exports.instanceConfigInterfaceToHclTerraform = instanceConfigInterfaceToHclTerraform;
exports.instanceConfigAToTerraform = instanceConfigAToTerraform;
exports.instanceConfigAToHclTerraform = instanceConfigAToHclTerraform;
exports.instanceDiskToTerraform = instanceDiskToTerraform;
exports.instanceDiskToHclTerraform = instanceDiskToHclTerraform;
exports.instanceInterfaceIpv4ToTerraform = instanceInterfaceIpv4ToTerraform;
exports.instanceInterfaceIpv4ToHclTerraform = instanceInterfaceIpv4ToHclTerraform;
exports.instanceInterfaceToTerraform = instanceInterfaceToTerraform;
exports.instanceInterfaceToHclTerraform = instanceInterfaceToHclTerraform;
exports.instanceMetadataToTerraform = instanceMetadataToTerraform;
exports.instanceMetadataToHclTerraform = instanceMetadataToHclTerraform;
exports.instancePlacementGroupToTerraform = instancePlacementGroupToTerraform;
exports.instancePlacementGroupToHclTerraform = instancePlacementGroupToHclTerraform;
exports.instanceTimeoutsToTerraform = instanceTimeoutsToTerraform;
exports.instanceTimeoutsToHclTerraform = instanceTimeoutsToHclTerraform;
const cdktf = require("cdktf");
function instanceBackupsScheduleToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {};
}
function instanceBackupsScheduleToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {};
    return attrs;
}
class InstanceBackupsScheduleOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute, complexObjectIndex, complexObjectIsFromSet) {
        super(terraformResource, terraformAttribute, complexObjectIsFromSet, complexObjectIndex);
        this.isEmptyObject = false;
    }
    get internalValue() {
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
        }
    }
    get day() {
        return this.getStringAttribute('day');
    }
    get window() {
        return this.getStringAttribute('window');
    }
}
exports.InstanceBackupsScheduleOutputReference = InstanceBackupsScheduleOutputReference;
class InstanceBackupsScheduleList extends cdktf.ComplexList {
    constructor(terraformResource, terraformAttribute, wrapsSet) {
        super(terraformResource, terraformAttribute, wrapsSet);
        this.terraformResource = terraformResource;
        this.terraformAttribute = terraformAttribute;
        this.wrapsSet = wrapsSet;
    }
    get(index) {
        return new InstanceBackupsScheduleOutputReference(this.terraformResource, this.terraformAttribute, index, this.wrapsSet);
    }
}
exports.InstanceBackupsScheduleList = InstanceBackupsScheduleList;
function instanceBackupsToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {};
}
function instanceBackupsToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {};
    return attrs;
}
class InstanceBackupsOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute, complexObjectIndex, complexObjectIsFromSet) {
        super(terraformResource, terraformAttribute, complexObjectIsFromSet, complexObjectIndex);
        this.isEmptyObject = false;
        this._schedule = new InstanceBackupsScheduleList(this, "schedule", false);
    }
    get internalValue() {
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
        }
    }
    get available() {
        return this.getBooleanAttribute('available');
    }
    get enabled() {
        return this.getBooleanAttribute('enabled');
    }
    get schedule() {
        return this._schedule;
    }
}
exports.InstanceBackupsOutputReference = InstanceBackupsOutputReference;
class InstanceBackupsList extends cdktf.ComplexList {
    constructor(terraformResource, terraformAttribute, wrapsSet) {
        super(terraformResource, terraformAttribute, wrapsSet);
        this.terraformResource = terraformResource;
        this.terraformAttribute = terraformAttribute;
        this.wrapsSet = wrapsSet;
    }
    get(index) {
        return new InstanceBackupsOutputReference(this.terraformResource, this.terraformAttribute, index, this.wrapsSet);
    }
}
exports.InstanceBackupsList = InstanceBackupsList;
function instanceSpecsToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {};
}
function instanceSpecsToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {};
    return attrs;
}
class InstanceSpecsOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute, complexObjectIndex, complexObjectIsFromSet) {
        super(terraformResource, terraformAttribute, complexObjectIsFromSet, complexObjectIndex);
        this.isEmptyObject = false;
    }
    get internalValue() {
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
        }
    }
    get acceleratedDevices() {
        return this.getNumberAttribute('accelerated_devices');
    }
    get disk() {
        return this.getNumberAttribute('disk');
    }
    get gpus() {
        return this.getNumberAttribute('gpus');
    }
    get memory() {
        return this.getNumberAttribute('memory');
    }
    get transfer() {
        return this.getNumberAttribute('transfer');
    }
    get vcpus() {
        return this.getNumberAttribute('vcpus');
    }
}
exports.InstanceSpecsOutputReference = InstanceSpecsOutputReference;
class InstanceSpecsList extends cdktf.ComplexList {
    constructor(terraformResource, terraformAttribute, wrapsSet) {
        super(terraformResource, terraformAttribute, wrapsSet);
        this.terraformResource = terraformResource;
        this.terraformAttribute = terraformAttribute;
        this.wrapsSet = wrapsSet;
    }
    get(index) {
        return new InstanceSpecsOutputReference(this.terraformResource, this.terraformAttribute, index, this.wrapsSet);
    }
}
exports.InstanceSpecsList = InstanceSpecsList;
function instanceAlertsToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {
        cpu: cdktf.numberToTerraform(struct.cpu),
        io: cdktf.numberToTerraform(struct.io),
        network_in: cdktf.numberToTerraform(struct.networkIn),
        network_out: cdktf.numberToTerraform(struct.networkOut),
        transfer_quota: cdktf.numberToTerraform(struct.transferQuota),
    };
}
function instanceAlertsToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {
        cpu: {
            value: cdktf.numberToHclTerraform(struct.cpu),
            isBlock: false,
            type: "simple",
            storageClassType: "number",
        },
        io: {
            value: cdktf.numberToHclTerraform(struct.io),
            isBlock: false,
            type: "simple",
            storageClassType: "number",
        },
        network_in: {
            value: cdktf.numberToHclTerraform(struct.networkIn),
            isBlock: false,
            type: "simple",
            storageClassType: "number",
        },
        network_out: {
            value: cdktf.numberToHclTerraform(struct.networkOut),
            isBlock: false,
            type: "simple",
            storageClassType: "number",
        },
        transfer_quota: {
            value: cdktf.numberToHclTerraform(struct.transferQuota),
            isBlock: false,
            type: "simple",
            storageClassType: "number",
        },
    };
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}
class InstanceAlertsOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute) {
        super(terraformResource, terraformAttribute, false, 0);
        this.isEmptyObject = false;
    }
    get internalValue() {
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        if (this._cpu !== undefined) {
            hasAnyValues = true;
            internalValueResult.cpu = this._cpu;
        }
        if (this._io !== undefined) {
            hasAnyValues = true;
            internalValueResult.io = this._io;
        }
        if (this._networkIn !== undefined) {
            hasAnyValues = true;
            internalValueResult.networkIn = this._networkIn;
        }
        if (this._networkOut !== undefined) {
            hasAnyValues = true;
            internalValueResult.networkOut = this._networkOut;
        }
        if (this._transferQuota !== undefined) {
            hasAnyValues = true;
            internalValueResult.transferQuota = this._transferQuota;
        }
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
            this._cpu = undefined;
            this._io = undefined;
            this._networkIn = undefined;
            this._networkOut = undefined;
            this._transferQuota = undefined;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
            this._cpu = value.cpu;
            this._io = value.io;
            this._networkIn = value.networkIn;
            this._networkOut = value.networkOut;
            this._transferQuota = value.transferQuota;
        }
    }
    get cpu() {
        return this.getNumberAttribute('cpu');
    }
    set cpu(value) {
        this._cpu = value;
    }
    resetCpu() {
        this._cpu = undefined;
    }
    get cpuInput() {
        return this._cpu;
    }
    get io() {
        return this.getNumberAttribute('io');
    }
    set io(value) {
        this._io = value;
    }
    resetIo() {
        this._io = undefined;
    }
    get ioInput() {
        return this._io;
    }
    get networkIn() {
        return this.getNumberAttribute('network_in');
    }
    set networkIn(value) {
        this._networkIn = value;
    }
    resetNetworkIn() {
        this._networkIn = undefined;
    }
    get networkInInput() {
        return this._networkIn;
    }
    get networkOut() {
        return this.getNumberAttribute('network_out');
    }
    set networkOut(value) {
        this._networkOut = value;
    }
    resetNetworkOut() {
        this._networkOut = undefined;
    }
    get networkOutInput() {
        return this._networkOut;
    }
    get transferQuota() {
        return this.getNumberAttribute('transfer_quota');
    }
    set transferQuota(value) {
        this._transferQuota = value;
    }
    resetTransferQuota() {
        this._transferQuota = undefined;
    }
    get transferQuotaInput() {
        return this._transferQuota;
    }
}
exports.InstanceAlertsOutputReference = InstanceAlertsOutputReference;
function instanceConfigDevicesSdaToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {
        disk_id: cdktf.numberToTerraform(struct.diskId),
        disk_label: cdktf.stringToTerraform(struct.diskLabel),
        volume_id: cdktf.numberToTerraform(struct.volumeId),
    };
}
function instanceConfigDevicesSdaToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {
        disk_id: {
            value: cdktf.numberToHclTerraform(struct.diskId),
            isBlock: false,
            type: "simple",
            storageClassType: "number",
        },
        disk_label: {
            value: cdktf.stringToHclTerraform(struct.diskLabel),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        volume_id: {
            value: cdktf.numberToHclTerraform(struct.volumeId),
            isBlock: false,
            type: "simple",
            storageClassType: "number",
        },
    };
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}
class InstanceConfigDevicesSdaOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute) {
        super(terraformResource, terraformAttribute, false, 0);
        this.isEmptyObject = false;
    }
    get internalValue() {
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        if (this._diskId !== undefined) {
            hasAnyValues = true;
            internalValueResult.diskId = this._diskId;
        }
        if (this._diskLabel !== undefined) {
            hasAnyValues = true;
            internalValueResult.diskLabel = this._diskLabel;
        }
        if (this._volumeId !== undefined) {
            hasAnyValues = true;
            internalValueResult.volumeId = this._volumeId;
        }
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
            this._diskId = undefined;
            this._diskLabel = undefined;
            this._volumeId = undefined;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
            this._diskId = value.diskId;
            this._diskLabel = value.diskLabel;
            this._volumeId = value.volumeId;
        }
    }
    get diskId() {
        return this.getNumberAttribute('disk_id');
    }
    set diskId(value) {
        this._diskId = value;
    }
    resetDiskId() {
        this._diskId = undefined;
    }
    get diskIdInput() {
        return this._diskId;
    }
    get diskLabel() {
        return this.getStringAttribute('disk_label');
    }
    set diskLabel(value) {
        this._diskLabel = value;
    }
    resetDiskLabel() {
        this._diskLabel = undefined;
    }
    get diskLabelInput() {
        return this._diskLabel;
    }
    get volumeId() {
        return this.getNumberAttribute('volume_id');
    }
    set volumeId(value) {
        this._volumeId = value;
    }
    resetVolumeId() {
        this._volumeId = undefined;
    }
    get volumeIdInput() {
        return this._volumeId;
    }
}
exports.InstanceConfigDevicesSdaOutputReference = InstanceConfigDevicesSdaOutputReference;
function instanceConfigDevicesSdbToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {
        disk_id: cdktf.numberToTerraform(struct.diskId),
        disk_label: cdktf.stringToTerraform(struct.diskLabel),
        volume_id: cdktf.numberToTerraform(struct.volumeId),
    };
}
function instanceConfigDevicesSdbToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {
        disk_id: {
            value: cdktf.numberToHclTerraform(struct.diskId),
            isBlock: false,
            type: "simple",
            storageClassType: "number",
        },
        disk_label: {
            value: cdktf.stringToHclTerraform(struct.diskLabel),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        volume_id: {
            value: cdktf.numberToHclTerraform(struct.volumeId),
            isBlock: false,
            type: "simple",
            storageClassType: "number",
        },
    };
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}
class InstanceConfigDevicesSdbOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute) {
        super(terraformResource, terraformAttribute, false, 0);
        this.isEmptyObject = false;
    }
    get internalValue() {
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        if (this._diskId !== undefined) {
            hasAnyValues = true;
            internalValueResult.diskId = this._diskId;
        }
        if (this._diskLabel !== undefined) {
            hasAnyValues = true;
            internalValueResult.diskLabel = this._diskLabel;
        }
        if (this._volumeId !== undefined) {
            hasAnyValues = true;
            internalValueResult.volumeId = this._volumeId;
        }
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
            this._diskId = undefined;
            this._diskLabel = undefined;
            this._volumeId = undefined;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
            this._diskId = value.diskId;
            this._diskLabel = value.diskLabel;
            this._volumeId = value.volumeId;
        }
    }
    get diskId() {
        return this.getNumberAttribute('disk_id');
    }
    set diskId(value) {
        this._diskId = value;
    }
    resetDiskId() {
        this._diskId = undefined;
    }
    get diskIdInput() {
        return this._diskId;
    }
    get diskLabel() {
        return this.getStringAttribute('disk_label');
    }
    set diskLabel(value) {
        this._diskLabel = value;
    }
    resetDiskLabel() {
        this._diskLabel = undefined;
    }
    get diskLabelInput() {
        return this._diskLabel;
    }
    get volumeId() {
        return this.getNumberAttribute('volume_id');
    }
    set volumeId(value) {
        this._volumeId = value;
    }
    resetVolumeId() {
        this._volumeId = undefined;
    }
    get volumeIdInput() {
        return this._volumeId;
    }
}
exports.InstanceConfigDevicesSdbOutputReference = InstanceConfigDevicesSdbOutputReference;
function instanceConfigDevicesSdcToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {
        disk_id: cdktf.numberToTerraform(struct.diskId),
        disk_label: cdktf.stringToTerraform(struct.diskLabel),
        volume_id: cdktf.numberToTerraform(struct.volumeId),
    };
}
function instanceConfigDevicesSdcToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {
        disk_id: {
            value: cdktf.numberToHclTerraform(struct.diskId),
            isBlock: false,
            type: "simple",
            storageClassType: "number",
        },
        disk_label: {
            value: cdktf.stringToHclTerraform(struct.diskLabel),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        volume_id: {
            value: cdktf.numberToHclTerraform(struct.volumeId),
            isBlock: false,
            type: "simple",
            storageClassType: "number",
        },
    };
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}
class InstanceConfigDevicesSdcOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute) {
        super(terraformResource, terraformAttribute, false, 0);
        this.isEmptyObject = false;
    }
    get internalValue() {
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        if (this._diskId !== undefined) {
            hasAnyValues = true;
            internalValueResult.diskId = this._diskId;
        }
        if (this._diskLabel !== undefined) {
            hasAnyValues = true;
            internalValueResult.diskLabel = this._diskLabel;
        }
        if (this._volumeId !== undefined) {
            hasAnyValues = true;
            internalValueResult.volumeId = this._volumeId;
        }
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
            this._diskId = undefined;
            this._diskLabel = undefined;
            this._volumeId = undefined;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
            this._diskId = value.diskId;
            this._diskLabel = value.diskLabel;
            this._volumeId = value.volumeId;
        }
    }
    get diskId() {
        return this.getNumberAttribute('disk_id');
    }
    set diskId(value) {
        this._diskId = value;
    }
    resetDiskId() {
        this._diskId = undefined;
    }
    get diskIdInput() {
        return this._diskId;
    }
    get diskLabel() {
        return this.getStringAttribute('disk_label');
    }
    set diskLabel(value) {
        this._diskLabel = value;
    }
    resetDiskLabel() {
        this._diskLabel = undefined;
    }
    get diskLabelInput() {
        return this._diskLabel;
    }
    get volumeId() {
        return this.getNumberAttribute('volume_id');
    }
    set volumeId(value) {
        this._volumeId = value;
    }
    resetVolumeId() {
        this._volumeId = undefined;
    }
    get volumeIdInput() {
        return this._volumeId;
    }
}
exports.InstanceConfigDevicesSdcOutputReference = InstanceConfigDevicesSdcOutputReference;
function instanceConfigDevicesSddToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {
        disk_id: cdktf.numberToTerraform(struct.diskId),
        disk_label: cdktf.stringToTerraform(struct.diskLabel),
        volume_id: cdktf.numberToTerraform(struct.volumeId),
    };
}
function instanceConfigDevicesSddToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {
        disk_id: {
            value: cdktf.numberToHclTerraform(struct.diskId),
            isBlock: false,
            type: "simple",
            storageClassType: "number",
        },
        disk_label: {
            value: cdktf.stringToHclTerraform(struct.diskLabel),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        volume_id: {
            value: cdktf.numberToHclTerraform(struct.volumeId),
            isBlock: false,
            type: "simple",
            storageClassType: "number",
        },
    };
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}
class InstanceConfigDevicesSddOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute) {
        super(terraformResource, terraformAttribute, false, 0);
        this.isEmptyObject = false;
    }
    get internalValue() {
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        if (this._diskId !== undefined) {
            hasAnyValues = true;
            internalValueResult.diskId = this._diskId;
        }
        if (this._diskLabel !== undefined) {
            hasAnyValues = true;
            internalValueResult.diskLabel = this._diskLabel;
        }
        if (this._volumeId !== undefined) {
            hasAnyValues = true;
            internalValueResult.volumeId = this._volumeId;
        }
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
            this._diskId = undefined;
            this._diskLabel = undefined;
            this._volumeId = undefined;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
            this._diskId = value.diskId;
            this._diskLabel = value.diskLabel;
            this._volumeId = value.volumeId;
        }
    }
    get diskId() {
        return this.getNumberAttribute('disk_id');
    }
    set diskId(value) {
        this._diskId = value;
    }
    resetDiskId() {
        this._diskId = undefined;
    }
    get diskIdInput() {
        return this._diskId;
    }
    get diskLabel() {
        return this.getStringAttribute('disk_label');
    }
    set diskLabel(value) {
        this._diskLabel = value;
    }
    resetDiskLabel() {
        this._diskLabel = undefined;
    }
    get diskLabelInput() {
        return this._diskLabel;
    }
    get volumeId() {
        return this.getNumberAttribute('volume_id');
    }
    set volumeId(value) {
        this._volumeId = value;
    }
    resetVolumeId() {
        this._volumeId = undefined;
    }
    get volumeIdInput() {
        return this._volumeId;
    }
}
exports.InstanceConfigDevicesSddOutputReference = InstanceConfigDevicesSddOutputReference;
function instanceConfigDevicesSdeToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {
        disk_id: cdktf.numberToTerraform(struct.diskId),
        disk_label: cdktf.stringToTerraform(struct.diskLabel),
        volume_id: cdktf.numberToTerraform(struct.volumeId),
    };
}
function instanceConfigDevicesSdeToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {
        disk_id: {
            value: cdktf.numberToHclTerraform(struct.diskId),
            isBlock: false,
            type: "simple",
            storageClassType: "number",
        },
        disk_label: {
            value: cdktf.stringToHclTerraform(struct.diskLabel),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        volume_id: {
            value: cdktf.numberToHclTerraform(struct.volumeId),
            isBlock: false,
            type: "simple",
            storageClassType: "number",
        },
    };
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}
class InstanceConfigDevicesSdeOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute) {
        super(terraformResource, terraformAttribute, false, 0);
        this.isEmptyObject = false;
    }
    get internalValue() {
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        if (this._diskId !== undefined) {
            hasAnyValues = true;
            internalValueResult.diskId = this._diskId;
        }
        if (this._diskLabel !== undefined) {
            hasAnyValues = true;
            internalValueResult.diskLabel = this._diskLabel;
        }
        if (this._volumeId !== undefined) {
            hasAnyValues = true;
            internalValueResult.volumeId = this._volumeId;
        }
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
            this._diskId = undefined;
            this._diskLabel = undefined;
            this._volumeId = undefined;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
            this._diskId = value.diskId;
            this._diskLabel = value.diskLabel;
            this._volumeId = value.volumeId;
        }
    }
    get diskId() {
        return this.getNumberAttribute('disk_id');
    }
    set diskId(value) {
        this._diskId = value;
    }
    resetDiskId() {
        this._diskId = undefined;
    }
    get diskIdInput() {
        return this._diskId;
    }
    get diskLabel() {
        return this.getStringAttribute('disk_label');
    }
    set diskLabel(value) {
        this._diskLabel = value;
    }
    resetDiskLabel() {
        this._diskLabel = undefined;
    }
    get diskLabelInput() {
        return this._diskLabel;
    }
    get volumeId() {
        return this.getNumberAttribute('volume_id');
    }
    set volumeId(value) {
        this._volumeId = value;
    }
    resetVolumeId() {
        this._volumeId = undefined;
    }
    get volumeIdInput() {
        return this._volumeId;
    }
}
exports.InstanceConfigDevicesSdeOutputReference = InstanceConfigDevicesSdeOutputReference;
function instanceConfigDevicesSdfToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {
        disk_id: cdktf.numberToTerraform(struct.diskId),
        disk_label: cdktf.stringToTerraform(struct.diskLabel),
        volume_id: cdktf.numberToTerraform(struct.volumeId),
    };
}
function instanceConfigDevicesSdfToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {
        disk_id: {
            value: cdktf.numberToHclTerraform(struct.diskId),
            isBlock: false,
            type: "simple",
            storageClassType: "number",
        },
        disk_label: {
            value: cdktf.stringToHclTerraform(struct.diskLabel),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        volume_id: {
            value: cdktf.numberToHclTerraform(struct.volumeId),
            isBlock: false,
            type: "simple",
            storageClassType: "number",
        },
    };
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}
class InstanceConfigDevicesSdfOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute) {
        super(terraformResource, terraformAttribute, false, 0);
        this.isEmptyObject = false;
    }
    get internalValue() {
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        if (this._diskId !== undefined) {
            hasAnyValues = true;
            internalValueResult.diskId = this._diskId;
        }
        if (this._diskLabel !== undefined) {
            hasAnyValues = true;
            internalValueResult.diskLabel = this._diskLabel;
        }
        if (this._volumeId !== undefined) {
            hasAnyValues = true;
            internalValueResult.volumeId = this._volumeId;
        }
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
            this._diskId = undefined;
            this._diskLabel = undefined;
            this._volumeId = undefined;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
            this._diskId = value.diskId;
            this._diskLabel = value.diskLabel;
            this._volumeId = value.volumeId;
        }
    }
    get diskId() {
        return this.getNumberAttribute('disk_id');
    }
    set diskId(value) {
        this._diskId = value;
    }
    resetDiskId() {
        this._diskId = undefined;
    }
    get diskIdInput() {
        return this._diskId;
    }
    get diskLabel() {
        return this.getStringAttribute('disk_label');
    }
    set diskLabel(value) {
        this._diskLabel = value;
    }
    resetDiskLabel() {
        this._diskLabel = undefined;
    }
    get diskLabelInput() {
        return this._diskLabel;
    }
    get volumeId() {
        return this.getNumberAttribute('volume_id');
    }
    set volumeId(value) {
        this._volumeId = value;
    }
    resetVolumeId() {
        this._volumeId = undefined;
    }
    get volumeIdInput() {
        return this._volumeId;
    }
}
exports.InstanceConfigDevicesSdfOutputReference = InstanceConfigDevicesSdfOutputReference;
function instanceConfigDevicesSdgToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {
        disk_id: cdktf.numberToTerraform(struct.diskId),
        disk_label: cdktf.stringToTerraform(struct.diskLabel),
        volume_id: cdktf.numberToTerraform(struct.volumeId),
    };
}
function instanceConfigDevicesSdgToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {
        disk_id: {
            value: cdktf.numberToHclTerraform(struct.diskId),
            isBlock: false,
            type: "simple",
            storageClassType: "number",
        },
        disk_label: {
            value: cdktf.stringToHclTerraform(struct.diskLabel),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        volume_id: {
            value: cdktf.numberToHclTerraform(struct.volumeId),
            isBlock: false,
            type: "simple",
            storageClassType: "number",
        },
    };
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}
class InstanceConfigDevicesSdgOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute) {
        super(terraformResource, terraformAttribute, false, 0);
        this.isEmptyObject = false;
    }
    get internalValue() {
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        if (this._diskId !== undefined) {
            hasAnyValues = true;
            internalValueResult.diskId = this._diskId;
        }
        if (this._diskLabel !== undefined) {
            hasAnyValues = true;
            internalValueResult.diskLabel = this._diskLabel;
        }
        if (this._volumeId !== undefined) {
            hasAnyValues = true;
            internalValueResult.volumeId = this._volumeId;
        }
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
            this._diskId = undefined;
            this._diskLabel = undefined;
            this._volumeId = undefined;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
            this._diskId = value.diskId;
            this._diskLabel = value.diskLabel;
            this._volumeId = value.volumeId;
        }
    }
    get diskId() {
        return this.getNumberAttribute('disk_id');
    }
    set diskId(value) {
        this._diskId = value;
    }
    resetDiskId() {
        this._diskId = undefined;
    }
    get diskIdInput() {
        return this._diskId;
    }
    get diskLabel() {
        return this.getStringAttribute('disk_label');
    }
    set diskLabel(value) {
        this._diskLabel = value;
    }
    resetDiskLabel() {
        this._diskLabel = undefined;
    }
    get diskLabelInput() {
        return this._diskLabel;
    }
    get volumeId() {
        return this.getNumberAttribute('volume_id');
    }
    set volumeId(value) {
        this._volumeId = value;
    }
    resetVolumeId() {
        this._volumeId = undefined;
    }
    get volumeIdInput() {
        return this._volumeId;
    }
}
exports.InstanceConfigDevicesSdgOutputReference = InstanceConfigDevicesSdgOutputReference;
function instanceConfigDevicesSdhToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {
        disk_id: cdktf.numberToTerraform(struct.diskId),
        disk_label: cdktf.stringToTerraform(struct.diskLabel),
        volume_id: cdktf.numberToTerraform(struct.volumeId),
    };
}
function instanceConfigDevicesSdhToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {
        disk_id: {
            value: cdktf.numberToHclTerraform(struct.diskId),
            isBlock: false,
            type: "simple",
            storageClassType: "number",
        },
        disk_label: {
            value: cdktf.stringToHclTerraform(struct.diskLabel),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        volume_id: {
            value: cdktf.numberToHclTerraform(struct.volumeId),
            isBlock: false,
            type: "simple",
            storageClassType: "number",
        },
    };
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}
class InstanceConfigDevicesSdhOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute) {
        super(terraformResource, terraformAttribute, false, 0);
        this.isEmptyObject = false;
    }
    get internalValue() {
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        if (this._diskId !== undefined) {
            hasAnyValues = true;
            internalValueResult.diskId = this._diskId;
        }
        if (this._diskLabel !== undefined) {
            hasAnyValues = true;
            internalValueResult.diskLabel = this._diskLabel;
        }
        if (this._volumeId !== undefined) {
            hasAnyValues = true;
            internalValueResult.volumeId = this._volumeId;
        }
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
            this._diskId = undefined;
            this._diskLabel = undefined;
            this._volumeId = undefined;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
            this._diskId = value.diskId;
            this._diskLabel = value.diskLabel;
            this._volumeId = value.volumeId;
        }
    }
    get diskId() {
        return this.getNumberAttribute('disk_id');
    }
    set diskId(value) {
        this._diskId = value;
    }
    resetDiskId() {
        this._diskId = undefined;
    }
    get diskIdInput() {
        return this._diskId;
    }
    get diskLabel() {
        return this.getStringAttribute('disk_label');
    }
    set diskLabel(value) {
        this._diskLabel = value;
    }
    resetDiskLabel() {
        this._diskLabel = undefined;
    }
    get diskLabelInput() {
        return this._diskLabel;
    }
    get volumeId() {
        return this.getNumberAttribute('volume_id');
    }
    set volumeId(value) {
        this._volumeId = value;
    }
    resetVolumeId() {
        this._volumeId = undefined;
    }
    get volumeIdInput() {
        return this._volumeId;
    }
}
exports.InstanceConfigDevicesSdhOutputReference = InstanceConfigDevicesSdhOutputReference;
function instanceConfigDevicesToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {
        sda: instanceConfigDevicesSdaToTerraform(struct.sda),
        sdb: instanceConfigDevicesSdbToTerraform(struct.sdb),
        sdc: instanceConfigDevicesSdcToTerraform(struct.sdc),
        sdd: instanceConfigDevicesSddToTerraform(struct.sdd),
        sde: instanceConfigDevicesSdeToTerraform(struct.sde),
        sdf: instanceConfigDevicesSdfToTerraform(struct.sdf),
        sdg: instanceConfigDevicesSdgToTerraform(struct.sdg),
        sdh: instanceConfigDevicesSdhToTerraform(struct.sdh),
    };
}
function instanceConfigDevicesToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {
        sda: {
            value: instanceConfigDevicesSdaToHclTerraform(struct.sda),
            isBlock: true,
            type: "list",
            storageClassType: "InstanceConfigDevicesSdaList",
        },
        sdb: {
            value: instanceConfigDevicesSdbToHclTerraform(struct.sdb),
            isBlock: true,
            type: "list",
            storageClassType: "InstanceConfigDevicesSdbList",
        },
        sdc: {
            value: instanceConfigDevicesSdcToHclTerraform(struct.sdc),
            isBlock: true,
            type: "list",
            storageClassType: "InstanceConfigDevicesSdcList",
        },
        sdd: {
            value: instanceConfigDevicesSddToHclTerraform(struct.sdd),
            isBlock: true,
            type: "list",
            storageClassType: "InstanceConfigDevicesSddList",
        },
        sde: {
            value: instanceConfigDevicesSdeToHclTerraform(struct.sde),
            isBlock: true,
            type: "list",
            storageClassType: "InstanceConfigDevicesSdeList",
        },
        sdf: {
            value: instanceConfigDevicesSdfToHclTerraform(struct.sdf),
            isBlock: true,
            type: "list",
            storageClassType: "InstanceConfigDevicesSdfList",
        },
        sdg: {
            value: instanceConfigDevicesSdgToHclTerraform(struct.sdg),
            isBlock: true,
            type: "list",
            storageClassType: "InstanceConfigDevicesSdgList",
        },
        sdh: {
            value: instanceConfigDevicesSdhToHclTerraform(struct.sdh),
            isBlock: true,
            type: "list",
            storageClassType: "InstanceConfigDevicesSdhList",
        },
    };
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}
class InstanceConfigDevicesOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute) {
        super(terraformResource, terraformAttribute, false, 0);
        this.isEmptyObject = false;
        this._sda = new InstanceConfigDevicesSdaOutputReference(this, "sda");
        this._sdb = new InstanceConfigDevicesSdbOutputReference(this, "sdb");
        this._sdc = new InstanceConfigDevicesSdcOutputReference(this, "sdc");
        this._sdd = new InstanceConfigDevicesSddOutputReference(this, "sdd");
        this._sde = new InstanceConfigDevicesSdeOutputReference(this, "sde");
        this._sdf = new InstanceConfigDevicesSdfOutputReference(this, "sdf");
        this._sdg = new InstanceConfigDevicesSdgOutputReference(this, "sdg");
        this._sdh = new InstanceConfigDevicesSdhOutputReference(this, "sdh");
    }
    get internalValue() {
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        if (this._sda?.internalValue !== undefined) {
            hasAnyValues = true;
            internalValueResult.sda = this._sda?.internalValue;
        }
        if (this._sdb?.internalValue !== undefined) {
            hasAnyValues = true;
            internalValueResult.sdb = this._sdb?.internalValue;
        }
        if (this._sdc?.internalValue !== undefined) {
            hasAnyValues = true;
            internalValueResult.sdc = this._sdc?.internalValue;
        }
        if (this._sdd?.internalValue !== undefined) {
            hasAnyValues = true;
            internalValueResult.sdd = this._sdd?.internalValue;
        }
        if (this._sde?.internalValue !== undefined) {
            hasAnyValues = true;
            internalValueResult.sde = this._sde?.internalValue;
        }
        if (this._sdf?.internalValue !== undefined) {
            hasAnyValues = true;
            internalValueResult.sdf = this._sdf?.internalValue;
        }
        if (this._sdg?.internalValue !== undefined) {
            hasAnyValues = true;
            internalValueResult.sdg = this._sdg?.internalValue;
        }
        if (this._sdh?.internalValue !== undefined) {
            hasAnyValues = true;
            internalValueResult.sdh = this._sdh?.internalValue;
        }
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
            this._sda.internalValue = undefined;
            this._sdb.internalValue = undefined;
            this._sdc.internalValue = undefined;
            this._sdd.internalValue = undefined;
            this._sde.internalValue = undefined;
            this._sdf.internalValue = undefined;
            this._sdg.internalValue = undefined;
            this._sdh.internalValue = undefined;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
            this._sda.internalValue = value.sda;
            this._sdb.internalValue = value.sdb;
            this._sdc.internalValue = value.sdc;
            this._sdd.internalValue = value.sdd;
            this._sde.internalValue = value.sde;
            this._sdf.internalValue = value.sdf;
            this._sdg.internalValue = value.sdg;
            this._sdh.internalValue = value.sdh;
        }
    }
    get sda() {
        return this._sda;
    }
    putSda(value) {
        this._sda.internalValue = value;
    }
    resetSda() {
        this._sda.internalValue = undefined;
    }
    get sdaInput() {
        return this._sda.internalValue;
    }
    get sdb() {
        return this._sdb;
    }
    putSdb(value) {
        this._sdb.internalValue = value;
    }
    resetSdb() {
        this._sdb.internalValue = undefined;
    }
    get sdbInput() {
        return this._sdb.internalValue;
    }
    get sdc() {
        return this._sdc;
    }
    putSdc(value) {
        this._sdc.internalValue = value;
    }
    resetSdc() {
        this._sdc.internalValue = undefined;
    }
    get sdcInput() {
        return this._sdc.internalValue;
    }
    get sdd() {
        return this._sdd;
    }
    putSdd(value) {
        this._sdd.internalValue = value;
    }
    resetSdd() {
        this._sdd.internalValue = undefined;
    }
    get sddInput() {
        return this._sdd.internalValue;
    }
    get sde() {
        return this._sde;
    }
    putSde(value) {
        this._sde.internalValue = value;
    }
    resetSde() {
        this._sde.internalValue = undefined;
    }
    get sdeInput() {
        return this._sde.internalValue;
    }
    get sdf() {
        return this._sdf;
    }
    putSdf(value) {
        this._sdf.internalValue = value;
    }
    resetSdf() {
        this._sdf.internalValue = undefined;
    }
    get sdfInput() {
        return this._sdf.internalValue;
    }
    get sdg() {
        return this._sdg;
    }
    putSdg(value) {
        this._sdg.internalValue = value;
    }
    resetSdg() {
        this._sdg.internalValue = undefined;
    }
    get sdgInput() {
        return this._sdg.internalValue;
    }
    get sdh() {
        return this._sdh;
    }
    putSdh(value) {
        this._sdh.internalValue = value;
    }
    resetSdh() {
        this._sdh.internalValue = undefined;
    }
    get sdhInput() {
        return this._sdh.internalValue;
    }
}
exports.InstanceConfigDevicesOutputReference = InstanceConfigDevicesOutputReference;
function instanceConfigHelpersToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {
        devtmpfs_automount: cdktf.booleanToTerraform(struct.devtmpfsAutomount),
        distro: cdktf.booleanToTerraform(struct.distro),
        modules_dep: cdktf.booleanToTerraform(struct.modulesDep),
        network: cdktf.booleanToTerraform(struct.network),
        updatedb_disabled: cdktf.booleanToTerraform(struct.updatedbDisabled),
    };
}
function instanceConfigHelpersToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {
        devtmpfs_automount: {
            value: cdktf.booleanToHclTerraform(struct.devtmpfsAutomount),
            isBlock: false,
            type: "simple",
            storageClassType: "boolean",
        },
        distro: {
            value: cdktf.booleanToHclTerraform(struct.distro),
            isBlock: false,
            type: "simple",
            storageClassType: "boolean",
        },
        modules_dep: {
            value: cdktf.booleanToHclTerraform(struct.modulesDep),
            isBlock: false,
            type: "simple",
            storageClassType: "boolean",
        },
        network: {
            value: cdktf.booleanToHclTerraform(struct.network),
            isBlock: false,
            type: "simple",
            storageClassType: "boolean",
        },
        updatedb_disabled: {
            value: cdktf.booleanToHclTerraform(struct.updatedbDisabled),
            isBlock: false,
            type: "simple",
            storageClassType: "boolean",
        },
    };
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}
class InstanceConfigHelpersOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute) {
        super(terraformResource, terraformAttribute, false, 0);
        this.isEmptyObject = false;
    }
    get internalValue() {
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        if (this._devtmpfsAutomount !== undefined) {
            hasAnyValues = true;
            internalValueResult.devtmpfsAutomount = this._devtmpfsAutomount;
        }
        if (this._distro !== undefined) {
            hasAnyValues = true;
            internalValueResult.distro = this._distro;
        }
        if (this._modulesDep !== undefined) {
            hasAnyValues = true;
            internalValueResult.modulesDep = this._modulesDep;
        }
        if (this._network !== undefined) {
            hasAnyValues = true;
            internalValueResult.network = this._network;
        }
        if (this._updatedbDisabled !== undefined) {
            hasAnyValues = true;
            internalValueResult.updatedbDisabled = this._updatedbDisabled;
        }
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
            this._devtmpfsAutomount = undefined;
            this._distro = undefined;
            this._modulesDep = undefined;
            this._network = undefined;
            this._updatedbDisabled = undefined;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
            this._devtmpfsAutomount = value.devtmpfsAutomount;
            this._distro = value.distro;
            this._modulesDep = value.modulesDep;
            this._network = value.network;
            this._updatedbDisabled = value.updatedbDisabled;
        }
    }
    get devtmpfsAutomount() {
        return this.getBooleanAttribute('devtmpfs_automount');
    }
    set devtmpfsAutomount(value) {
        this._devtmpfsAutomount = value;
    }
    resetDevtmpfsAutomount() {
        this._devtmpfsAutomount = undefined;
    }
    get devtmpfsAutomountInput() {
        return this._devtmpfsAutomount;
    }
    get distro() {
        return this.getBooleanAttribute('distro');
    }
    set distro(value) {
        this._distro = value;
    }
    resetDistro() {
        this._distro = undefined;
    }
    get distroInput() {
        return this._distro;
    }
    get modulesDep() {
        return this.getBooleanAttribute('modules_dep');
    }
    set modulesDep(value) {
        this._modulesDep = value;
    }
    resetModulesDep() {
        this._modulesDep = undefined;
    }
    get modulesDepInput() {
        return this._modulesDep;
    }
    get network() {
        return this.getBooleanAttribute('network');
    }
    set network(value) {
        this._network = value;
    }
    resetNetwork() {
        this._network = undefined;
    }
    get networkInput() {
        return this._network;
    }
    get updatedbDisabled() {
        return this.getBooleanAttribute('updatedb_disabled');
    }
    set updatedbDisabled(value) {
        this._updatedbDisabled = value;
    }
    resetUpdatedbDisabled() {
        this._updatedbDisabled = undefined;
    }
    get updatedbDisabledInput() {
        return this._updatedbDisabled;
    }
}
exports.InstanceConfigHelpersOutputReference = InstanceConfigHelpersOutputReference;
function instanceConfigInterfaceIpv4ToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {
        nat_1_1: cdktf.stringToTerraform(struct.nat11),
        vpc: cdktf.stringToTerraform(struct.vpc),
    };
}
function instanceConfigInterfaceIpv4ToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {
        nat_1_1: {
            value: cdktf.stringToHclTerraform(struct.nat11),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        vpc: {
            value: cdktf.stringToHclTerraform(struct.vpc),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
    };
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}
class InstanceConfigInterfaceIpv4OutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute) {
        super(terraformResource, terraformAttribute, false, 0);
        this.isEmptyObject = false;
    }
    get internalValue() {
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        if (this._nat11 !== undefined) {
            hasAnyValues = true;
            internalValueResult.nat11 = this._nat11;
        }
        if (this._vpc !== undefined) {
            hasAnyValues = true;
            internalValueResult.vpc = this._vpc;
        }
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
            this._nat11 = undefined;
            this._vpc = undefined;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
            this._nat11 = value.nat11;
            this._vpc = value.vpc;
        }
    }
    get nat11() {
        return this.getStringAttribute('nat_1_1');
    }
    set nat11(value) {
        this._nat11 = value;
    }
    resetNat11() {
        this._nat11 = undefined;
    }
    get nat11Input() {
        return this._nat11;
    }
    get vpc() {
        return this.getStringAttribute('vpc');
    }
    set vpc(value) {
        this._vpc = value;
    }
    resetVpc() {
        this._vpc = undefined;
    }
    get vpcInput() {
        return this._vpc;
    }
}
exports.InstanceConfigInterfaceIpv4OutputReference = InstanceConfigInterfaceIpv4OutputReference;
function instanceConfigInterfaceToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {
        ip_ranges: cdktf.listMapper(cdktf.stringToTerraform, false)(struct.ipRanges),
        ipam_address: cdktf.stringToTerraform(struct.ipamAddress),
        label: cdktf.stringToTerraform(struct.label),
        primary: cdktf.booleanToTerraform(struct.primary),
        purpose: cdktf.stringToTerraform(struct.purpose),
        subnet_id: cdktf.numberToTerraform(struct.subnetId),
        ipv4: instanceConfigInterfaceIpv4ToTerraform(struct.ipv4),
    };
}
function instanceConfigInterfaceToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {
        ip_ranges: {
            value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(struct.ipRanges),
            isBlock: false,
            type: "list",
            storageClassType: "stringList",
        },
        ipam_address: {
            value: cdktf.stringToHclTerraform(struct.ipamAddress),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        label: {
            value: cdktf.stringToHclTerraform(struct.label),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        primary: {
            value: cdktf.booleanToHclTerraform(struct.primary),
            isBlock: false,
            type: "simple",
            storageClassType: "boolean",
        },
        purpose: {
            value: cdktf.stringToHclTerraform(struct.purpose),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        subnet_id: {
            value: cdktf.numberToHclTerraform(struct.subnetId),
            isBlock: false,
            type: "simple",
            storageClassType: "number",
        },
        ipv4: {
            value: instanceConfigInterfaceIpv4ToHclTerraform(struct.ipv4),
            isBlock: true,
            type: "list",
            storageClassType: "InstanceConfigInterfaceIpv4List",
        },
    };
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}
class InstanceConfigInterfaceOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute, complexObjectIndex, complexObjectIsFromSet) {
        super(terraformResource, terraformAttribute, complexObjectIsFromSet, complexObjectIndex);
        this.isEmptyObject = false;
        this._ipv4 = new InstanceConfigInterfaceIpv4OutputReference(this, "ipv4");
    }
    get internalValue() {
        if (this.resolvableValue) {
            return this.resolvableValue;
        }
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        if (this._ipRanges !== undefined) {
            hasAnyValues = true;
            internalValueResult.ipRanges = this._ipRanges;
        }
        if (this._ipamAddress !== undefined) {
            hasAnyValues = true;
            internalValueResult.ipamAddress = this._ipamAddress;
        }
        if (this._label !== undefined) {
            hasAnyValues = true;
            internalValueResult.label = this._label;
        }
        if (this._primary !== undefined) {
            hasAnyValues = true;
            internalValueResult.primary = this._primary;
        }
        if (this._purpose !== undefined) {
            hasAnyValues = true;
            internalValueResult.purpose = this._purpose;
        }
        if (this._subnetId !== undefined) {
            hasAnyValues = true;
            internalValueResult.subnetId = this._subnetId;
        }
        if (this._ipv4?.internalValue !== undefined) {
            hasAnyValues = true;
            internalValueResult.ipv4 = this._ipv4?.internalValue;
        }
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
            this.resolvableValue = undefined;
            this._ipRanges = undefined;
            this._ipamAddress = undefined;
            this._label = undefined;
            this._primary = undefined;
            this._purpose = undefined;
            this._subnetId = undefined;
            this._ipv4.internalValue = undefined;
        }
        else if (cdktf.Tokenization.isResolvable(value)) {
            this.isEmptyObject = false;
            this.resolvableValue = value;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
            this.resolvableValue = undefined;
            this._ipRanges = value.ipRanges;
            this._ipamAddress = value.ipamAddress;
            this._label = value.label;
            this._primary = value.primary;
            this._purpose = value.purpose;
            this._subnetId = value.subnetId;
            this._ipv4.internalValue = value.ipv4;
        }
    }
    get active() {
        return this.getBooleanAttribute('active');
    }
    get id() {
        return this.getNumberAttribute('id');
    }
    get ipRanges() {
        return this.getListAttribute('ip_ranges');
    }
    set ipRanges(value) {
        this._ipRanges = value;
    }
    resetIpRanges() {
        this._ipRanges = undefined;
    }
    get ipRangesInput() {
        return this._ipRanges;
    }
    get ipamAddress() {
        return this.getStringAttribute('ipam_address');
    }
    set ipamAddress(value) {
        this._ipamAddress = value;
    }
    resetIpamAddress() {
        this._ipamAddress = undefined;
    }
    get ipamAddressInput() {
        return this._ipamAddress;
    }
    get label() {
        return this.getStringAttribute('label');
    }
    set label(value) {
        this._label = value;
    }
    resetLabel() {
        this._label = undefined;
    }
    get labelInput() {
        return this._label;
    }
    get primary() {
        return this.getBooleanAttribute('primary');
    }
    set primary(value) {
        this._primary = value;
    }
    resetPrimary() {
        this._primary = undefined;
    }
    get primaryInput() {
        return this._primary;
    }
    get purpose() {
        return this.getStringAttribute('purpose');
    }
    set purpose(value) {
        this._purpose = value;
    }
    get purposeInput() {
        return this._purpose;
    }
    get subnetId() {
        return this.getNumberAttribute('subnet_id');
    }
    set subnetId(value) {
        this._subnetId = value;
    }
    resetSubnetId() {
        this._subnetId = undefined;
    }
    get subnetIdInput() {
        return this._subnetId;
    }
    get vpcId() {
        return this.getNumberAttribute('vpc_id');
    }
    get ipv4() {
        return this._ipv4;
    }
    putIpv4(value) {
        this._ipv4.internalValue = value;
    }
    resetIpv4() {
        this._ipv4.internalValue = undefined;
    }
    get ipv4Input() {
        return this._ipv4.internalValue;
    }
}
exports.InstanceConfigInterfaceOutputReference = InstanceConfigInterfaceOutputReference;
class InstanceConfigInterfaceList extends cdktf.ComplexList {
    constructor(terraformResource, terraformAttribute, wrapsSet) {
        super(terraformResource, terraformAttribute, wrapsSet);
        this.terraformResource = terraformResource;
        this.terraformAttribute = terraformAttribute;
        this.wrapsSet = wrapsSet;
    }
    get(index) {
        return new InstanceConfigInterfaceOutputReference(this.terraformResource, this.terraformAttribute, index, this.wrapsSet);
    }
}
exports.InstanceConfigInterfaceList = InstanceConfigInterfaceList;
function instanceConfigAToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {
        comments: cdktf.stringToTerraform(struct.comments),
        kernel: cdktf.stringToTerraform(struct.kernel),
        label: cdktf.stringToTerraform(struct.label),
        memory_limit: cdktf.numberToTerraform(struct.memoryLimit),
        root_device: cdktf.stringToTerraform(struct.rootDevice),
        run_level: cdktf.stringToTerraform(struct.runLevel),
        virt_mode: cdktf.stringToTerraform(struct.virtMode),
        devices: instanceConfigDevicesToTerraform(struct.devices),
        helpers: instanceConfigHelpersToTerraform(struct.helpers),
        interface: cdktf.listMapper(instanceConfigInterfaceToTerraform, true)(struct.interface),
    };
}
function instanceConfigAToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {
        comments: {
            value: cdktf.stringToHclTerraform(struct.comments),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        kernel: {
            value: cdktf.stringToHclTerraform(struct.kernel),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        label: {
            value: cdktf.stringToHclTerraform(struct.label),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        memory_limit: {
            value: cdktf.numberToHclTerraform(struct.memoryLimit),
            isBlock: false,
            type: "simple",
            storageClassType: "number",
        },
        root_device: {
            value: cdktf.stringToHclTerraform(struct.rootDevice),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        run_level: {
            value: cdktf.stringToHclTerraform(struct.runLevel),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        virt_mode: {
            value: cdktf.stringToHclTerraform(struct.virtMode),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        devices: {
            value: instanceConfigDevicesToHclTerraform(struct.devices),
            isBlock: true,
            type: "list",
            storageClassType: "InstanceConfigDevicesList",
        },
        helpers: {
            value: instanceConfigHelpersToHclTerraform(struct.helpers),
            isBlock: true,
            type: "list",
            storageClassType: "InstanceConfigHelpersList",
        },
        interface: {
            value: cdktf.listMapperHcl(instanceConfigInterfaceToHclTerraform, true)(struct.interface),
            isBlock: true,
            type: "list",
            storageClassType: "InstanceConfigInterfaceList",
        },
    };
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}
class InstanceConfigAOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute, complexObjectIndex, complexObjectIsFromSet) {
        super(terraformResource, terraformAttribute, complexObjectIsFromSet, complexObjectIndex);
        this.isEmptyObject = false;
        this._devices = new InstanceConfigDevicesOutputReference(this, "devices");
        this._helpers = new InstanceConfigHelpersOutputReference(this, "helpers");
        this._interface = new InstanceConfigInterfaceList(this, "interface", false);
    }
    get internalValue() {
        if (this.resolvableValue) {
            return this.resolvableValue;
        }
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        if (this._comments !== undefined) {
            hasAnyValues = true;
            internalValueResult.comments = this._comments;
        }
        if (this._kernel !== undefined) {
            hasAnyValues = true;
            internalValueResult.kernel = this._kernel;
        }
        if (this._label !== undefined) {
            hasAnyValues = true;
            internalValueResult.label = this._label;
        }
        if (this._memoryLimit !== undefined) {
            hasAnyValues = true;
            internalValueResult.memoryLimit = this._memoryLimit;
        }
        if (this._rootDevice !== undefined) {
            hasAnyValues = true;
            internalValueResult.rootDevice = this._rootDevice;
        }
        if (this._runLevel !== undefined) {
            hasAnyValues = true;
            internalValueResult.runLevel = this._runLevel;
        }
        if (this._virtMode !== undefined) {
            hasAnyValues = true;
            internalValueResult.virtMode = this._virtMode;
        }
        if (this._devices?.internalValue !== undefined) {
            hasAnyValues = true;
            internalValueResult.devices = this._devices?.internalValue;
        }
        if (this._helpers?.internalValue !== undefined) {
            hasAnyValues = true;
            internalValueResult.helpers = this._helpers?.internalValue;
        }
        if (this._interface?.internalValue !== undefined) {
            hasAnyValues = true;
            internalValueResult.interface = this._interface?.internalValue;
        }
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
            this.resolvableValue = undefined;
            this._comments = undefined;
            this._kernel = undefined;
            this._label = undefined;
            this._memoryLimit = undefined;
            this._rootDevice = undefined;
            this._runLevel = undefined;
            this._virtMode = undefined;
            this._devices.internalValue = undefined;
            this._helpers.internalValue = undefined;
            this._interface.internalValue = undefined;
        }
        else if (cdktf.Tokenization.isResolvable(value)) {
            this.isEmptyObject = false;
            this.resolvableValue = value;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
            this.resolvableValue = undefined;
            this._comments = value.comments;
            this._kernel = value.kernel;
            this._label = value.label;
            this._memoryLimit = value.memoryLimit;
            this._rootDevice = value.rootDevice;
            this._runLevel = value.runLevel;
            this._virtMode = value.virtMode;
            this._devices.internalValue = value.devices;
            this._helpers.internalValue = value.helpers;
            this._interface.internalValue = value.interface;
        }
    }
    get comments() {
        return this.getStringAttribute('comments');
    }
    set comments(value) {
        this._comments = value;
    }
    resetComments() {
        this._comments = undefined;
    }
    get commentsInput() {
        return this._comments;
    }
    get id() {
        return this.getNumberAttribute('id');
    }
    get kernel() {
        return this.getStringAttribute('kernel');
    }
    set kernel(value) {
        this._kernel = value;
    }
    resetKernel() {
        this._kernel = undefined;
    }
    get kernelInput() {
        return this._kernel;
    }
    get label() {
        return this.getStringAttribute('label');
    }
    set label(value) {
        this._label = value;
    }
    get labelInput() {
        return this._label;
    }
    get memoryLimit() {
        return this.getNumberAttribute('memory_limit');
    }
    set memoryLimit(value) {
        this._memoryLimit = value;
    }
    resetMemoryLimit() {
        this._memoryLimit = undefined;
    }
    get memoryLimitInput() {
        return this._memoryLimit;
    }
    get rootDevice() {
        return this.getStringAttribute('root_device');
    }
    set rootDevice(value) {
        this._rootDevice = value;
    }
    resetRootDevice() {
        this._rootDevice = undefined;
    }
    get rootDeviceInput() {
        return this._rootDevice;
    }
    get runLevel() {
        return this.getStringAttribute('run_level');
    }
    set runLevel(value) {
        this._runLevel = value;
    }
    resetRunLevel() {
        this._runLevel = undefined;
    }
    get runLevelInput() {
        return this._runLevel;
    }
    get virtMode() {
        return this.getStringAttribute('virt_mode');
    }
    set virtMode(value) {
        this._virtMode = value;
    }
    resetVirtMode() {
        this._virtMode = undefined;
    }
    get virtModeInput() {
        return this._virtMode;
    }
    get devices() {
        return this._devices;
    }
    putDevices(value) {
        this._devices.internalValue = value;
    }
    resetDevices() {
        this._devices.internalValue = undefined;
    }
    get devicesInput() {
        return this._devices.internalValue;
    }
    get helpers() {
        return this._helpers;
    }
    putHelpers(value) {
        this._helpers.internalValue = value;
    }
    resetHelpers() {
        this._helpers.internalValue = undefined;
    }
    get helpersInput() {
        return this._helpers.internalValue;
    }
    get interface() {
        return this._interface;
    }
    putInterface(value) {
        this._interface.internalValue = value;
    }
    resetInterface() {
        this._interface.internalValue = undefined;
    }
    get interfaceInput() {
        return this._interface.internalValue;
    }
}
exports.InstanceConfigAOutputReference = InstanceConfigAOutputReference;
class InstanceConfigAList extends cdktf.ComplexList {
    constructor(terraformResource, terraformAttribute, wrapsSet) {
        super(terraformResource, terraformAttribute, wrapsSet);
        this.terraformResource = terraformResource;
        this.terraformAttribute = terraformAttribute;
        this.wrapsSet = wrapsSet;
    }
    get(index) {
        return new InstanceConfigAOutputReference(this.terraformResource, this.terraformAttribute, index, this.wrapsSet);
    }
}
exports.InstanceConfigAList = InstanceConfigAList;
function instanceDiskToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {
        authorized_keys: cdktf.listMapper(cdktf.stringToTerraform, false)(struct.authorizedKeys),
        authorized_users: cdktf.listMapper(cdktf.stringToTerraform, false)(struct.authorizedUsers),
        filesystem: cdktf.stringToTerraform(struct.filesystem),
        image: cdktf.stringToTerraform(struct.image),
        label: cdktf.stringToTerraform(struct.label),
        read_only: cdktf.booleanToTerraform(struct.readOnly),
        root_pass: cdktf.stringToTerraform(struct.rootPass),
        size: cdktf.numberToTerraform(struct.size),
        stackscript_data: cdktf.hashMapper(cdktf.stringToTerraform)(struct.stackscriptData),
        stackscript_id: cdktf.numberToTerraform(struct.stackscriptId),
    };
}
function instanceDiskToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {
        authorized_keys: {
            value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(struct.authorizedKeys),
            isBlock: false,
            type: "list",
            storageClassType: "stringList",
        },
        authorized_users: {
            value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(struct.authorizedUsers),
            isBlock: false,
            type: "list",
            storageClassType: "stringList",
        },
        filesystem: {
            value: cdktf.stringToHclTerraform(struct.filesystem),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        image: {
            value: cdktf.stringToHclTerraform(struct.image),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        label: {
            value: cdktf.stringToHclTerraform(struct.label),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        read_only: {
            value: cdktf.booleanToHclTerraform(struct.readOnly),
            isBlock: false,
            type: "simple",
            storageClassType: "boolean",
        },
        root_pass: {
            value: cdktf.stringToHclTerraform(struct.rootPass),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        size: {
            value: cdktf.numberToHclTerraform(struct.size),
            isBlock: false,
            type: "simple",
            storageClassType: "number",
        },
        stackscript_data: {
            value: cdktf.hashMapperHcl(cdktf.stringToHclTerraform)(struct.stackscriptData),
            isBlock: false,
            type: "map",
            storageClassType: "stringMap",
        },
        stackscript_id: {
            value: cdktf.numberToHclTerraform(struct.stackscriptId),
            isBlock: false,
            type: "simple",
            storageClassType: "number",
        },
    };
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}
class InstanceDiskOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute, complexObjectIndex, complexObjectIsFromSet) {
        super(terraformResource, terraformAttribute, complexObjectIsFromSet, complexObjectIndex);
        this.isEmptyObject = false;
    }
    get internalValue() {
        if (this.resolvableValue) {
            return this.resolvableValue;
        }
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        if (this._authorizedKeys !== undefined) {
            hasAnyValues = true;
            internalValueResult.authorizedKeys = this._authorizedKeys;
        }
        if (this._authorizedUsers !== undefined) {
            hasAnyValues = true;
            internalValueResult.authorizedUsers = this._authorizedUsers;
        }
        if (this._filesystem !== undefined) {
            hasAnyValues = true;
            internalValueResult.filesystem = this._filesystem;
        }
        if (this._image !== undefined) {
            hasAnyValues = true;
            internalValueResult.image = this._image;
        }
        if (this._label !== undefined) {
            hasAnyValues = true;
            internalValueResult.label = this._label;
        }
        if (this._readOnly !== undefined) {
            hasAnyValues = true;
            internalValueResult.readOnly = this._readOnly;
        }
        if (this._rootPass !== undefined) {
            hasAnyValues = true;
            internalValueResult.rootPass = this._rootPass;
        }
        if (this._size !== undefined) {
            hasAnyValues = true;
            internalValueResult.size = this._size;
        }
        if (this._stackscriptData !== undefined) {
            hasAnyValues = true;
            internalValueResult.stackscriptData = this._stackscriptData;
        }
        if (this._stackscriptId !== undefined) {
            hasAnyValues = true;
            internalValueResult.stackscriptId = this._stackscriptId;
        }
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
            this.resolvableValue = undefined;
            this._authorizedKeys = undefined;
            this._authorizedUsers = undefined;
            this._filesystem = undefined;
            this._image = undefined;
            this._label = undefined;
            this._readOnly = undefined;
            this._rootPass = undefined;
            this._size = undefined;
            this._stackscriptData = undefined;
            this._stackscriptId = undefined;
        }
        else if (cdktf.Tokenization.isResolvable(value)) {
            this.isEmptyObject = false;
            this.resolvableValue = value;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
            this.resolvableValue = undefined;
            this._authorizedKeys = value.authorizedKeys;
            this._authorizedUsers = value.authorizedUsers;
            this._filesystem = value.filesystem;
            this._image = value.image;
            this._label = value.label;
            this._readOnly = value.readOnly;
            this._rootPass = value.rootPass;
            this._size = value.size;
            this._stackscriptData = value.stackscriptData;
            this._stackscriptId = value.stackscriptId;
        }
    }
    get authorizedKeys() {
        return this.getListAttribute('authorized_keys');
    }
    set authorizedKeys(value) {
        this._authorizedKeys = value;
    }
    resetAuthorizedKeys() {
        this._authorizedKeys = undefined;
    }
    get authorizedKeysInput() {
        return this._authorizedKeys;
    }
    get authorizedUsers() {
        return this.getListAttribute('authorized_users');
    }
    set authorizedUsers(value) {
        this._authorizedUsers = value;
    }
    resetAuthorizedUsers() {
        this._authorizedUsers = undefined;
    }
    get authorizedUsersInput() {
        return this._authorizedUsers;
    }
    get filesystem() {
        return this.getStringAttribute('filesystem');
    }
    set filesystem(value) {
        this._filesystem = value;
    }
    resetFilesystem() {
        this._filesystem = undefined;
    }
    get filesystemInput() {
        return this._filesystem;
    }
    get id() {
        return this.getNumberAttribute('id');
    }
    get image() {
        return this.getStringAttribute('image');
    }
    set image(value) {
        this._image = value;
    }
    resetImage() {
        this._image = undefined;
    }
    get imageInput() {
        return this._image;
    }
    get label() {
        return this.getStringAttribute('label');
    }
    set label(value) {
        this._label = value;
    }
    get labelInput() {
        return this._label;
    }
    get readOnly() {
        return this.getBooleanAttribute('read_only');
    }
    set readOnly(value) {
        this._readOnly = value;
    }
    resetReadOnly() {
        this._readOnly = undefined;
    }
    get readOnlyInput() {
        return this._readOnly;
    }
    get rootPass() {
        return this.getStringAttribute('root_pass');
    }
    set rootPass(value) {
        this._rootPass = value;
    }
    resetRootPass() {
        this._rootPass = undefined;
    }
    get rootPassInput() {
        return this._rootPass;
    }
    get size() {
        return this.getNumberAttribute('size');
    }
    set size(value) {
        this._size = value;
    }
    get sizeInput() {
        return this._size;
    }
    get stackscriptData() {
        return this.getStringMapAttribute('stackscript_data');
    }
    set stackscriptData(value) {
        this._stackscriptData = value;
    }
    resetStackscriptData() {
        this._stackscriptData = undefined;
    }
    get stackscriptDataInput() {
        return this._stackscriptData;
    }
    get stackscriptId() {
        return this.getNumberAttribute('stackscript_id');
    }
    set stackscriptId(value) {
        this._stackscriptId = value;
    }
    resetStackscriptId() {
        this._stackscriptId = undefined;
    }
    get stackscriptIdInput() {
        return this._stackscriptId;
    }
}
exports.InstanceDiskOutputReference = InstanceDiskOutputReference;
class InstanceDiskList extends cdktf.ComplexList {
    constructor(terraformResource, terraformAttribute, wrapsSet) {
        super(terraformResource, terraformAttribute, wrapsSet);
        this.terraformResource = terraformResource;
        this.terraformAttribute = terraformAttribute;
        this.wrapsSet = wrapsSet;
    }
    get(index) {
        return new InstanceDiskOutputReference(this.terraformResource, this.terraformAttribute, index, this.wrapsSet);
    }
}
exports.InstanceDiskList = InstanceDiskList;
function instanceInterfaceIpv4ToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {
        nat_1_1: cdktf.stringToTerraform(struct.nat11),
        vpc: cdktf.stringToTerraform(struct.vpc),
    };
}
function instanceInterfaceIpv4ToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {
        nat_1_1: {
            value: cdktf.stringToHclTerraform(struct.nat11),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        vpc: {
            value: cdktf.stringToHclTerraform(struct.vpc),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
    };
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}
class InstanceInterfaceIpv4OutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute) {
        super(terraformResource, terraformAttribute, false, 0);
        this.isEmptyObject = false;
    }
    get internalValue() {
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        if (this._nat11 !== undefined) {
            hasAnyValues = true;
            internalValueResult.nat11 = this._nat11;
        }
        if (this._vpc !== undefined) {
            hasAnyValues = true;
            internalValueResult.vpc = this._vpc;
        }
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
            this._nat11 = undefined;
            this._vpc = undefined;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
            this._nat11 = value.nat11;
            this._vpc = value.vpc;
        }
    }
    get nat11() {
        return this.getStringAttribute('nat_1_1');
    }
    set nat11(value) {
        this._nat11 = value;
    }
    resetNat11() {
        this._nat11 = undefined;
    }
    get nat11Input() {
        return this._nat11;
    }
    get vpc() {
        return this.getStringAttribute('vpc');
    }
    set vpc(value) {
        this._vpc = value;
    }
    resetVpc() {
        this._vpc = undefined;
    }
    get vpcInput() {
        return this._vpc;
    }
}
exports.InstanceInterfaceIpv4OutputReference = InstanceInterfaceIpv4OutputReference;
function instanceInterfaceToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {
        ip_ranges: cdktf.listMapper(cdktf.stringToTerraform, false)(struct.ipRanges),
        ipam_address: cdktf.stringToTerraform(struct.ipamAddress),
        label: cdktf.stringToTerraform(struct.label),
        primary: cdktf.booleanToTerraform(struct.primary),
        purpose: cdktf.stringToTerraform(struct.purpose),
        subnet_id: cdktf.numberToTerraform(struct.subnetId),
        ipv4: instanceInterfaceIpv4ToTerraform(struct.ipv4),
    };
}
function instanceInterfaceToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {
        ip_ranges: {
            value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(struct.ipRanges),
            isBlock: false,
            type: "list",
            storageClassType: "stringList",
        },
        ipam_address: {
            value: cdktf.stringToHclTerraform(struct.ipamAddress),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        label: {
            value: cdktf.stringToHclTerraform(struct.label),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        primary: {
            value: cdktf.booleanToHclTerraform(struct.primary),
            isBlock: false,
            type: "simple",
            storageClassType: "boolean",
        },
        purpose: {
            value: cdktf.stringToHclTerraform(struct.purpose),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        subnet_id: {
            value: cdktf.numberToHclTerraform(struct.subnetId),
            isBlock: false,
            type: "simple",
            storageClassType: "number",
        },
        ipv4: {
            value: instanceInterfaceIpv4ToHclTerraform(struct.ipv4),
            isBlock: true,
            type: "list",
            storageClassType: "InstanceInterfaceIpv4List",
        },
    };
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}
class InstanceInterfaceOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute, complexObjectIndex, complexObjectIsFromSet) {
        super(terraformResource, terraformAttribute, complexObjectIsFromSet, complexObjectIndex);
        this.isEmptyObject = false;
        this._ipv4 = new InstanceInterfaceIpv4OutputReference(this, "ipv4");
    }
    get internalValue() {
        if (this.resolvableValue) {
            return this.resolvableValue;
        }
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        if (this._ipRanges !== undefined) {
            hasAnyValues = true;
            internalValueResult.ipRanges = this._ipRanges;
        }
        if (this._ipamAddress !== undefined) {
            hasAnyValues = true;
            internalValueResult.ipamAddress = this._ipamAddress;
        }
        if (this._label !== undefined) {
            hasAnyValues = true;
            internalValueResult.label = this._label;
        }
        if (this._primary !== undefined) {
            hasAnyValues = true;
            internalValueResult.primary = this._primary;
        }
        if (this._purpose !== undefined) {
            hasAnyValues = true;
            internalValueResult.purpose = this._purpose;
        }
        if (this._subnetId !== undefined) {
            hasAnyValues = true;
            internalValueResult.subnetId = this._subnetId;
        }
        if (this._ipv4?.internalValue !== undefined) {
            hasAnyValues = true;
            internalValueResult.ipv4 = this._ipv4?.internalValue;
        }
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
            this.resolvableValue = undefined;
            this._ipRanges = undefined;
            this._ipamAddress = undefined;
            this._label = undefined;
            this._primary = undefined;
            this._purpose = undefined;
            this._subnetId = undefined;
            this._ipv4.internalValue = undefined;
        }
        else if (cdktf.Tokenization.isResolvable(value)) {
            this.isEmptyObject = false;
            this.resolvableValue = value;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
            this.resolvableValue = undefined;
            this._ipRanges = value.ipRanges;
            this._ipamAddress = value.ipamAddress;
            this._label = value.label;
            this._primary = value.primary;
            this._purpose = value.purpose;
            this._subnetId = value.subnetId;
            this._ipv4.internalValue = value.ipv4;
        }
    }
    get active() {
        return this.getBooleanAttribute('active');
    }
    get id() {
        return this.getNumberAttribute('id');
    }
    get ipRanges() {
        return this.getListAttribute('ip_ranges');
    }
    set ipRanges(value) {
        this._ipRanges = value;
    }
    resetIpRanges() {
        this._ipRanges = undefined;
    }
    get ipRangesInput() {
        return this._ipRanges;
    }
    get ipamAddress() {
        return this.getStringAttribute('ipam_address');
    }
    set ipamAddress(value) {
        this._ipamAddress = value;
    }
    resetIpamAddress() {
        this._ipamAddress = undefined;
    }
    get ipamAddressInput() {
        return this._ipamAddress;
    }
    get label() {
        return this.getStringAttribute('label');
    }
    set label(value) {
        this._label = value;
    }
    resetLabel() {
        this._label = undefined;
    }
    get labelInput() {
        return this._label;
    }
    get primary() {
        return this.getBooleanAttribute('primary');
    }
    set primary(value) {
        this._primary = value;
    }
    resetPrimary() {
        this._primary = undefined;
    }
    get primaryInput() {
        return this._primary;
    }
    get purpose() {
        return this.getStringAttribute('purpose');
    }
    set purpose(value) {
        this._purpose = value;
    }
    get purposeInput() {
        return this._purpose;
    }
    get subnetId() {
        return this.getNumberAttribute('subnet_id');
    }
    set subnetId(value) {
        this._subnetId = value;
    }
    resetSubnetId() {
        this._subnetId = undefined;
    }
    get subnetIdInput() {
        return this._subnetId;
    }
    get vpcId() {
        return this.getNumberAttribute('vpc_id');
    }
    get ipv4() {
        return this._ipv4;
    }
    putIpv4(value) {
        this._ipv4.internalValue = value;
    }
    resetIpv4() {
        this._ipv4.internalValue = undefined;
    }
    get ipv4Input() {
        return this._ipv4.internalValue;
    }
}
exports.InstanceInterfaceOutputReference = InstanceInterfaceOutputReference;
class InstanceInterfaceList extends cdktf.ComplexList {
    constructor(terraformResource, terraformAttribute, wrapsSet) {
        super(terraformResource, terraformAttribute, wrapsSet);
        this.terraformResource = terraformResource;
        this.terraformAttribute = terraformAttribute;
        this.wrapsSet = wrapsSet;
    }
    get(index) {
        return new InstanceInterfaceOutputReference(this.terraformResource, this.terraformAttribute, index, this.wrapsSet);
    }
}
exports.InstanceInterfaceList = InstanceInterfaceList;
function instanceMetadataToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {
        user_data: cdktf.stringToTerraform(struct.userData),
    };
}
function instanceMetadataToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {
        user_data: {
            value: cdktf.stringToHclTerraform(struct.userData),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
    };
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}
class InstanceMetadataOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute, complexObjectIndex, complexObjectIsFromSet) {
        super(terraformResource, terraformAttribute, complexObjectIsFromSet, complexObjectIndex);
        this.isEmptyObject = false;
    }
    get internalValue() {
        if (this.resolvableValue) {
            return this.resolvableValue;
        }
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        if (this._userData !== undefined) {
            hasAnyValues = true;
            internalValueResult.userData = this._userData;
        }
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
            this.resolvableValue = undefined;
            this._userData = undefined;
        }
        else if (cdktf.Tokenization.isResolvable(value)) {
            this.isEmptyObject = false;
            this.resolvableValue = value;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
            this.resolvableValue = undefined;
            this._userData = value.userData;
        }
    }
    get userData() {
        return this.getStringAttribute('user_data');
    }
    set userData(value) {
        this._userData = value;
    }
    resetUserData() {
        this._userData = undefined;
    }
    get userDataInput() {
        return this._userData;
    }
}
exports.InstanceMetadataOutputReference = InstanceMetadataOutputReference;
class InstanceMetadataList extends cdktf.ComplexList {
    constructor(terraformResource, terraformAttribute, wrapsSet) {
        super(terraformResource, terraformAttribute, wrapsSet);
        this.terraformResource = terraformResource;
        this.terraformAttribute = terraformAttribute;
        this.wrapsSet = wrapsSet;
    }
    get(index) {
        return new InstanceMetadataOutputReference(this.terraformResource, this.terraformAttribute, index, this.wrapsSet);
    }
}
exports.InstanceMetadataList = InstanceMetadataList;
function instancePlacementGroupToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {
        compliant_only: cdktf.booleanToTerraform(struct.compliantOnly),
        id: cdktf.numberToTerraform(struct.id),
        placement_group_policy: cdktf.stringToTerraform(struct.placementGroupPolicy),
    };
}
function instancePlacementGroupToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {
        compliant_only: {
            value: cdktf.booleanToHclTerraform(struct.compliantOnly),
            isBlock: false,
            type: "simple",
            storageClassType: "boolean",
        },
        id: {
            value: cdktf.numberToHclTerraform(struct.id),
            isBlock: false,
            type: "simple",
            storageClassType: "number",
        },
        placement_group_policy: {
            value: cdktf.stringToHclTerraform(struct.placementGroupPolicy),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
    };
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}
class InstancePlacementGroupOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute) {
        super(terraformResource, terraformAttribute, false, 0);
        this.isEmptyObject = false;
    }
    get internalValue() {
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        if (this._compliantOnly !== undefined) {
            hasAnyValues = true;
            internalValueResult.compliantOnly = this._compliantOnly;
        }
        if (this._id !== undefined) {
            hasAnyValues = true;
            internalValueResult.id = this._id;
        }
        if (this._placementGroupPolicy !== undefined) {
            hasAnyValues = true;
            internalValueResult.placementGroupPolicy = this._placementGroupPolicy;
        }
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
            this._compliantOnly = undefined;
            this._id = undefined;
            this._placementGroupPolicy = undefined;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
            this._compliantOnly = value.compliantOnly;
            this._id = value.id;
            this._placementGroupPolicy = value.placementGroupPolicy;
        }
    }
    get compliantOnly() {
        return this.getBooleanAttribute('compliant_only');
    }
    set compliantOnly(value) {
        this._compliantOnly = value;
    }
    resetCompliantOnly() {
        this._compliantOnly = undefined;
    }
    get compliantOnlyInput() {
        return this._compliantOnly;
    }
    get id() {
        return this.getNumberAttribute('id');
    }
    set id(value) {
        this._id = value;
    }
    get idInput() {
        return this._id;
    }
    get label() {
        return this.getStringAttribute('label');
    }
    get placementGroupPolicy() {
        return this.getStringAttribute('placement_group_policy');
    }
    set placementGroupPolicy(value) {
        this._placementGroupPolicy = value;
    }
    resetPlacementGroupPolicy() {
        this._placementGroupPolicy = undefined;
    }
    get placementGroupPolicyInput() {
        return this._placementGroupPolicy;
    }
    get placementGroupType() {
        return this.getStringAttribute('placement_group_type');
    }
}
exports.InstancePlacementGroupOutputReference = InstancePlacementGroupOutputReference;
function instanceTimeoutsToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {
        create: cdktf.stringToTerraform(struct.create),
        delete: cdktf.stringToTerraform(struct.delete),
        update: cdktf.stringToTerraform(struct.update),
    };
}
function instanceTimeoutsToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {
        create: {
            value: cdktf.stringToHclTerraform(struct.create),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        delete: {
            value: cdktf.stringToHclTerraform(struct.delete),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        update: {
            value: cdktf.stringToHclTerraform(struct.update),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
    };
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}
class InstanceTimeoutsOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute) {
        super(terraformResource, terraformAttribute, false);
        this.isEmptyObject = false;
    }
    get internalValue() {
        if (this.resolvableValue) {
            return this.resolvableValue;
        }
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        if (this._create !== undefined) {
            hasAnyValues = true;
            internalValueResult.create = this._create;
        }
        if (this._delete !== undefined) {
            hasAnyValues = true;
            internalValueResult.delete = this._delete;
        }
        if (this._update !== undefined) {
            hasAnyValues = true;
            internalValueResult.update = this._update;
        }
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
            this.resolvableValue = undefined;
            this._create = undefined;
            this._delete = undefined;
            this._update = undefined;
        }
        else if (cdktf.Tokenization.isResolvable(value)) {
            this.isEmptyObject = false;
            this.resolvableValue = value;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
            this.resolvableValue = undefined;
            this._create = value.create;
            this._delete = value.delete;
            this._update = value.update;
        }
    }
    get create() {
        return this.getStringAttribute('create');
    }
    set create(value) {
        this._create = value;
    }
    resetCreate() {
        this._create = undefined;
    }
    get createInput() {
        return this._create;
    }
    get delete() {
        return this.getStringAttribute('delete');
    }
    set delete(value) {
        this._delete = value;
    }
    resetDelete() {
        this._delete = undefined;
    }
    get deleteInput() {
        return this._delete;
    }
    get update() {
        return this.getStringAttribute('update');
    }
    set update(value) {
        this._update = value;
    }
    resetUpdate() {
        this._update = undefined;
    }
    get updateInput() {
        return this._update;
    }
}
exports.InstanceTimeoutsOutputReference = InstanceTimeoutsOutputReference;
class Instance extends cdktf.TerraformResource {
    static generateConfigForImport(scope, importToId, importFromId, provider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "linode_instance", importId: importFromId, provider });
    }
    constructor(scope, id, config) {
        super(scope, id, {
            terraformResourceType: 'linode_instance',
            terraformGeneratorMetadata: {
                providerName: 'linode'
            },
            provider: config.provider,
            dependsOn: config.dependsOn,
            count: config.count,
            lifecycle: config.lifecycle,
            provisioners: config.provisioners,
            connection: config.connection,
            forEach: config.forEach
        });
        this._backups = new InstanceBackupsList(this, "backups", false);
        this._specs = new InstanceSpecsList(this, "specs", false);
        this._alerts = new InstanceAlertsOutputReference(this, "alerts");
        this._config = new InstanceConfigAList(this, "config", false);
        this._disk = new InstanceDiskList(this, "disk", false);
        this._interface = new InstanceInterfaceList(this, "interface", false);
        this._metadata = new InstanceMetadataList(this, "metadata", false);
        this._placementGroup = new InstancePlacementGroupOutputReference(this, "placement_group");
        this._timeouts = new InstanceTimeoutsOutputReference(this, "timeouts");
        this._authorizedKeys = config.authorizedKeys;
        this._authorizedUsers = config.authorizedUsers;
        this._backupId = config.backupId;
        this._backupsEnabled = config.backupsEnabled;
        this._bootConfigLabel = config.bootConfigLabel;
        this._booted = config.booted;
        this._diskEncryption = config.diskEncryption;
        this._firewallId = config.firewallId;
        this._group = config.group;
        this._id = config.id;
        this._image = config.image;
        this._ipv4 = config.ipv4;
        this._label = config.label;
        this._migrationType = config.migrationType;
        this._placementGroupExternallyManaged = config.placementGroupExternallyManaged;
        this._privateIp = config.privateIp;
        this._region = config.region;
        this._resizeDisk = config.resizeDisk;
        this._rootPass = config.rootPass;
        this._sharedIpv4 = config.sharedIpv4;
        this._stackscriptData = config.stackscriptData;
        this._stackscriptId = config.stackscriptId;
        this._swapSize = config.swapSize;
        this._tags = config.tags;
        this._type = config.type;
        this._watchdogEnabled = config.watchdogEnabled;
        this._alerts.internalValue = config.alerts;
        this._config.internalValue = config.config;
        this._disk.internalValue = config.disk;
        this._interface.internalValue = config.interface;
        this._metadata.internalValue = config.metadata;
        this._placementGroup.internalValue = config.placementGroup;
        this._timeouts.internalValue = config.timeouts;
    }
    get authorizedKeys() {
        return this.getListAttribute('authorized_keys');
    }
    set authorizedKeys(value) {
        this._authorizedKeys = value;
    }
    resetAuthorizedKeys() {
        this._authorizedKeys = undefined;
    }
    get authorizedKeysInput() {
        return this._authorizedKeys;
    }
    get authorizedUsers() {
        return this.getListAttribute('authorized_users');
    }
    set authorizedUsers(value) {
        this._authorizedUsers = value;
    }
    resetAuthorizedUsers() {
        this._authorizedUsers = undefined;
    }
    get authorizedUsersInput() {
        return this._authorizedUsers;
    }
    get backupId() {
        return this.getNumberAttribute('backup_id');
    }
    set backupId(value) {
        this._backupId = value;
    }
    resetBackupId() {
        this._backupId = undefined;
    }
    get backupIdInput() {
        return this._backupId;
    }
    get backups() {
        return this._backups;
    }
    get backupsEnabled() {
        return this.getBooleanAttribute('backups_enabled');
    }
    set backupsEnabled(value) {
        this._backupsEnabled = value;
    }
    resetBackupsEnabled() {
        this._backupsEnabled = undefined;
    }
    get backupsEnabledInput() {
        return this._backupsEnabled;
    }
    get bootConfigLabel() {
        return this.getStringAttribute('boot_config_label');
    }
    set bootConfigLabel(value) {
        this._bootConfigLabel = value;
    }
    resetBootConfigLabel() {
        this._bootConfigLabel = undefined;
    }
    get bootConfigLabelInput() {
        return this._bootConfigLabel;
    }
    get booted() {
        return this.getBooleanAttribute('booted');
    }
    set booted(value) {
        this._booted = value;
    }
    resetBooted() {
        this._booted = undefined;
    }
    get bootedInput() {
        return this._booted;
    }
    get capabilities() {
        return cdktf.Fn.tolist(this.getListAttribute('capabilities'));
    }
    get diskEncryption() {
        return this.getStringAttribute('disk_encryption');
    }
    set diskEncryption(value) {
        this._diskEncryption = value;
    }
    resetDiskEncryption() {
        this._diskEncryption = undefined;
    }
    get diskEncryptionInput() {
        return this._diskEncryption;
    }
    get firewallId() {
        return this.getNumberAttribute('firewall_id');
    }
    set firewallId(value) {
        this._firewallId = value;
    }
    resetFirewallId() {
        this._firewallId = undefined;
    }
    get firewallIdInput() {
        return this._firewallId;
    }
    get group() {
        return this.getStringAttribute('group');
    }
    set group(value) {
        this._group = value;
    }
    resetGroup() {
        this._group = undefined;
    }
    get groupInput() {
        return this._group;
    }
    get hasUserData() {
        return this.getBooleanAttribute('has_user_data');
    }
    get hostUuid() {
        return this.getStringAttribute('host_uuid');
    }
    get id() {
        return this.getStringAttribute('id');
    }
    set id(value) {
        this._id = value;
    }
    resetId() {
        this._id = undefined;
    }
    get idInput() {
        return this._id;
    }
    get image() {
        return this.getStringAttribute('image');
    }
    set image(value) {
        this._image = value;
    }
    resetImage() {
        this._image = undefined;
    }
    get imageInput() {
        return this._image;
    }
    get ipAddress() {
        return this.getStringAttribute('ip_address');
    }
    get ipv4() {
        return cdktf.Fn.tolist(this.getListAttribute('ipv4'));
    }
    set ipv4(value) {
        this._ipv4 = value;
    }
    resetIpv4() {
        this._ipv4 = undefined;
    }
    get ipv4Input() {
        return this._ipv4;
    }
    get ipv6() {
        return this.getStringAttribute('ipv6');
    }
    get label() {
        return this.getStringAttribute('label');
    }
    set label(value) {
        this._label = value;
    }
    resetLabel() {
        this._label = undefined;
    }
    get labelInput() {
        return this._label;
    }
    get lkeClusterId() {
        return this.getNumberAttribute('lke_cluster_id');
    }
    get migrationType() {
        return this.getStringAttribute('migration_type');
    }
    set migrationType(value) {
        this._migrationType = value;
    }
    resetMigrationType() {
        this._migrationType = undefined;
    }
    get migrationTypeInput() {
        return this._migrationType;
    }
    get placementGroupExternallyManaged() {
        return this.getBooleanAttribute('placement_group_externally_managed');
    }
    set placementGroupExternallyManaged(value) {
        this._placementGroupExternallyManaged = value;
    }
    resetPlacementGroupExternallyManaged() {
        this._placementGroupExternallyManaged = undefined;
    }
    get placementGroupExternallyManagedInput() {
        return this._placementGroupExternallyManaged;
    }
    get privateIp() {
        return this.getBooleanAttribute('private_ip');
    }
    set privateIp(value) {
        this._privateIp = value;
    }
    resetPrivateIp() {
        this._privateIp = undefined;
    }
    get privateIpInput() {
        return this._privateIp;
    }
    get privateIpAddress() {
        return this.getStringAttribute('private_ip_address');
    }
    get region() {
        return this.getStringAttribute('region');
    }
    set region(value) {
        this._region = value;
    }
    get regionInput() {
        return this._region;
    }
    get resizeDisk() {
        return this.getBooleanAttribute('resize_disk');
    }
    set resizeDisk(value) {
        this._resizeDisk = value;
    }
    resetResizeDisk() {
        this._resizeDisk = undefined;
    }
    get resizeDiskInput() {
        return this._resizeDisk;
    }
    get rootPass() {
        return this.getStringAttribute('root_pass');
    }
    set rootPass(value) {
        this._rootPass = value;
    }
    resetRootPass() {
        this._rootPass = undefined;
    }
    get rootPassInput() {
        return this._rootPass;
    }
    get sharedIpv4() {
        return cdktf.Fn.tolist(this.getListAttribute('shared_ipv4'));
    }
    set sharedIpv4(value) {
        this._sharedIpv4 = value;
    }
    resetSharedIpv4() {
        this._sharedIpv4 = undefined;
    }
    get sharedIpv4Input() {
        return this._sharedIpv4;
    }
    get specs() {
        return this._specs;
    }
    get stackscriptData() {
        return this.getStringMapAttribute('stackscript_data');
    }
    set stackscriptData(value) {
        this._stackscriptData = value;
    }
    resetStackscriptData() {
        this._stackscriptData = undefined;
    }
    get stackscriptDataInput() {
        return this._stackscriptData;
    }
    get stackscriptId() {
        return this.getNumberAttribute('stackscript_id');
    }
    set stackscriptId(value) {
        this._stackscriptId = value;
    }
    resetStackscriptId() {
        this._stackscriptId = undefined;
    }
    get stackscriptIdInput() {
        return this._stackscriptId;
    }
    get status() {
        return this.getStringAttribute('status');
    }
    get swapSize() {
        return this.getNumberAttribute('swap_size');
    }
    set swapSize(value) {
        this._swapSize = value;
    }
    resetSwapSize() {
        this._swapSize = undefined;
    }
    get swapSizeInput() {
        return this._swapSize;
    }
    get tags() {
        return cdktf.Fn.tolist(this.getListAttribute('tags'));
    }
    set tags(value) {
        this._tags = value;
    }
    resetTags() {
        this._tags = undefined;
    }
    get tagsInput() {
        return this._tags;
    }
    get type() {
        return this.getStringAttribute('type');
    }
    set type(value) {
        this._type = value;
    }
    resetType() {
        this._type = undefined;
    }
    get typeInput() {
        return this._type;
    }
    get watchdogEnabled() {
        return this.getBooleanAttribute('watchdog_enabled');
    }
    set watchdogEnabled(value) {
        this._watchdogEnabled = value;
    }
    resetWatchdogEnabled() {
        this._watchdogEnabled = undefined;
    }
    get watchdogEnabledInput() {
        return this._watchdogEnabled;
    }
    get alerts() {
        return this._alerts;
    }
    putAlerts(value) {
        this._alerts.internalValue = value;
    }
    resetAlerts() {
        this._alerts.internalValue = undefined;
    }
    get alertsInput() {
        return this._alerts.internalValue;
    }
    get config() {
        return this._config;
    }
    putConfig(value) {
        this._config.internalValue = value;
    }
    resetConfig() {
        this._config.internalValue = undefined;
    }
    get configInput() {
        return this._config.internalValue;
    }
    get disk() {
        return this._disk;
    }
    putDisk(value) {
        this._disk.internalValue = value;
    }
    resetDisk() {
        this._disk.internalValue = undefined;
    }
    get diskInput() {
        return this._disk.internalValue;
    }
    get interface() {
        return this._interface;
    }
    putInterface(value) {
        this._interface.internalValue = value;
    }
    resetInterface() {
        this._interface.internalValue = undefined;
    }
    get interfaceInput() {
        return this._interface.internalValue;
    }
    get metadata() {
        return this._metadata;
    }
    putMetadata(value) {
        this._metadata.internalValue = value;
    }
    resetMetadata() {
        this._metadata.internalValue = undefined;
    }
    get metadataInput() {
        return this._metadata.internalValue;
    }
    get placementGroup() {
        return this._placementGroup;
    }
    putPlacementGroup(value) {
        this._placementGroup.internalValue = value;
    }
    resetPlacementGroup() {
        this._placementGroup.internalValue = undefined;
    }
    get placementGroupInput() {
        return this._placementGroup.internalValue;
    }
    get timeouts() {
        return this._timeouts;
    }
    putTimeouts(value) {
        this._timeouts.internalValue = value;
    }
    resetTimeouts() {
        this._timeouts.internalValue = undefined;
    }
    get timeoutsInput() {
        return this._timeouts.internalValue;
    }
    synthesizeAttributes() {
        return {
            authorized_keys: cdktf.listMapper(cdktf.stringToTerraform, false)(this._authorizedKeys),
            authorized_users: cdktf.listMapper(cdktf.stringToTerraform, false)(this._authorizedUsers),
            backup_id: cdktf.numberToTerraform(this._backupId),
            backups_enabled: cdktf.booleanToTerraform(this._backupsEnabled),
            boot_config_label: cdktf.stringToTerraform(this._bootConfigLabel),
            booted: cdktf.booleanToTerraform(this._booted),
            disk_encryption: cdktf.stringToTerraform(this._diskEncryption),
            firewall_id: cdktf.numberToTerraform(this._firewallId),
            group: cdktf.stringToTerraform(this._group),
            id: cdktf.stringToTerraform(this._id),
            image: cdktf.stringToTerraform(this._image),
            ipv4: cdktf.listMapper(cdktf.stringToTerraform, false)(this._ipv4),
            label: cdktf.stringToTerraform(this._label),
            migration_type: cdktf.stringToTerraform(this._migrationType),
            placement_group_externally_managed: cdktf.booleanToTerraform(this._placementGroupExternallyManaged),
            private_ip: cdktf.booleanToTerraform(this._privateIp),
            region: cdktf.stringToTerraform(this._region),
            resize_disk: cdktf.booleanToTerraform(this._resizeDisk),
            root_pass: cdktf.stringToTerraform(this._rootPass),
            shared_ipv4: cdktf.listMapper(cdktf.stringToTerraform, false)(this._sharedIpv4),
            stackscript_data: cdktf.hashMapper(cdktf.stringToTerraform)(this._stackscriptData),
            stackscript_id: cdktf.numberToTerraform(this._stackscriptId),
            swap_size: cdktf.numberToTerraform(this._swapSize),
            tags: cdktf.listMapper(cdktf.stringToTerraform, false)(this._tags),
            type: cdktf.stringToTerraform(this._type),
            watchdog_enabled: cdktf.booleanToTerraform(this._watchdogEnabled),
            alerts: instanceAlertsToTerraform(this._alerts.internalValue),
            config: cdktf.listMapper(instanceConfigAToTerraform, true)(this._config.internalValue),
            disk: cdktf.listMapper(instanceDiskToTerraform, true)(this._disk.internalValue),
            interface: cdktf.listMapper(instanceInterfaceToTerraform, true)(this._interface.internalValue),
            metadata: cdktf.listMapper(instanceMetadataToTerraform, true)(this._metadata.internalValue),
            placement_group: instancePlacementGroupToTerraform(this._placementGroup.internalValue),
            timeouts: instanceTimeoutsToTerraform(this._timeouts.internalValue),
        };
    }
    synthesizeHclAttributes() {
        const attrs = {
            authorized_keys: {
                value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(this._authorizedKeys),
                isBlock: false,
                type: "list",
                storageClassType: "stringList",
            },
            authorized_users: {
                value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(this._authorizedUsers),
                isBlock: false,
                type: "list",
                storageClassType: "stringList",
            },
            backup_id: {
                value: cdktf.numberToHclTerraform(this._backupId),
                isBlock: false,
                type: "simple",
                storageClassType: "number",
            },
            backups_enabled: {
                value: cdktf.booleanToHclTerraform(this._backupsEnabled),
                isBlock: false,
                type: "simple",
                storageClassType: "boolean",
            },
            boot_config_label: {
                value: cdktf.stringToHclTerraform(this._bootConfigLabel),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            booted: {
                value: cdktf.booleanToHclTerraform(this._booted),
                isBlock: false,
                type: "simple",
                storageClassType: "boolean",
            },
            disk_encryption: {
                value: cdktf.stringToHclTerraform(this._diskEncryption),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            firewall_id: {
                value: cdktf.numberToHclTerraform(this._firewallId),
                isBlock: false,
                type: "simple",
                storageClassType: "number",
            },
            group: {
                value: cdktf.stringToHclTerraform(this._group),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            id: {
                value: cdktf.stringToHclTerraform(this._id),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            image: {
                value: cdktf.stringToHclTerraform(this._image),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            ipv4: {
                value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(this._ipv4),
                isBlock: false,
                type: "set",
                storageClassType: "stringList",
            },
            label: {
                value: cdktf.stringToHclTerraform(this._label),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            migration_type: {
                value: cdktf.stringToHclTerraform(this._migrationType),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            placement_group_externally_managed: {
                value: cdktf.booleanToHclTerraform(this._placementGroupExternallyManaged),
                isBlock: false,
                type: "simple",
                storageClassType: "boolean",
            },
            private_ip: {
                value: cdktf.booleanToHclTerraform(this._privateIp),
                isBlock: false,
                type: "simple",
                storageClassType: "boolean",
            },
            region: {
                value: cdktf.stringToHclTerraform(this._region),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            resize_disk: {
                value: cdktf.booleanToHclTerraform(this._resizeDisk),
                isBlock: false,
                type: "simple",
                storageClassType: "boolean",
            },
            root_pass: {
                value: cdktf.stringToHclTerraform(this._rootPass),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            shared_ipv4: {
                value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(this._sharedIpv4),
                isBlock: false,
                type: "set",
                storageClassType: "stringList",
            },
            stackscript_data: {
                value: cdktf.hashMapperHcl(cdktf.stringToHclTerraform)(this._stackscriptData),
                isBlock: false,
                type: "map",
                storageClassType: "stringMap",
            },
            stackscript_id: {
                value: cdktf.numberToHclTerraform(this._stackscriptId),
                isBlock: false,
                type: "simple",
                storageClassType: "number",
            },
            swap_size: {
                value: cdktf.numberToHclTerraform(this._swapSize),
                isBlock: false,
                type: "simple",
                storageClassType: "number",
            },
            tags: {
                value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(this._tags),
                isBlock: false,
                type: "set",
                storageClassType: "stringList",
            },
            type: {
                value: cdktf.stringToHclTerraform(this._type),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            watchdog_enabled: {
                value: cdktf.booleanToHclTerraform(this._watchdogEnabled),
                isBlock: false,
                type: "simple",
                storageClassType: "boolean",
            },
            alerts: {
                value: instanceAlertsToHclTerraform(this._alerts.internalValue),
                isBlock: true,
                type: "list",
                storageClassType: "InstanceAlertsList",
            },
            config: {
                value: cdktf.listMapperHcl(instanceConfigAToHclTerraform, true)(this._config.internalValue),
                isBlock: true,
                type: "list",
                storageClassType: "InstanceConfigAList",
            },
            disk: {
                value: cdktf.listMapperHcl(instanceDiskToHclTerraform, true)(this._disk.internalValue),
                isBlock: true,
                type: "list",
                storageClassType: "InstanceDiskList",
            },
            interface: {
                value: cdktf.listMapperHcl(instanceInterfaceToHclTerraform, true)(this._interface.internalValue),
                isBlock: true,
                type: "list",
                storageClassType: "InstanceInterfaceList",
            },
            metadata: {
                value: cdktf.listMapperHcl(instanceMetadataToHclTerraform, true)(this._metadata.internalValue),
                isBlock: true,
                type: "list",
                storageClassType: "InstanceMetadataList",
            },
            placement_group: {
                value: instancePlacementGroupToHclTerraform(this._placementGroup.internalValue),
                isBlock: true,
                type: "list",
                storageClassType: "InstancePlacementGroupList",
            },
            timeouts: {
                value: instanceTimeoutsToHclTerraform(this._timeouts.internalValue),
                isBlock: true,
                type: "struct",
                storageClassType: "InstanceTimeouts",
            },
        };
        return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
    }
}
exports.Instance = Instance;
Instance.tfResourceType = "linode_instance";
